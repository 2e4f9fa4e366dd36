import { button, expect, test } from './fixtures';

test('a skirmish is won by clicks and keys alone', async ({ page }) => {
  await page.goto('/?scenario=skirmish&ship=wayfarer&enemy=rust_terrier&seed=a&speed=4&paused=1');
  await button(page, 'Standing order').click();
  await button(page, 'Enemy Weapons room').click();
  await expect(button(page, 'Aim Twin Laser')).toContainText('Weapons');
  await page.keyboard.press('q');
  await button(page, 'Enemy Shields room').click();
  await expect(page.getByRole('button', { name: /^Aim / }).first()).toContainText('Shields');
  await page.keyboard.press('z');
  await expect(button(page, 'Attack')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Space');

  await expect(page.getByRole('dialog')).toBeVisible({ timeout: 120_000 });
  if (await button(page, 'Accept surrender').isVisible()) await button(page, 'Accept surrender').click();
  await expect(page.getByRole('dialog')).toContainText('VICTORY (R to restart)');
  await expect(button(page, 'Change ships')).toBeVisible();
});
