import { button, expect, test } from '../fixtures';

test('a skirmish is won by clicks and keys alone', async ({ page }) => {
  await page.goto('/?scenario=skirmish&ship=wayfarer&enemy=rust_terrier&seed=a&speed=4&paused=1');
  await button(page, 'Standing order').click();
  await button(page, 'Enemy Weapons room').click();
  await expect(page.getByRole('group', { name: 'Twin Laser' })).toContainText('Weapons');
  await page.keyboard.press('q');
  await button(page, 'Enemy Shields room').click();
  await expect(page.getByRole('button', { name: /^Aim / }).first().locator('..')).toContainText('Shields');
  await page.keyboard.press('z');
  await expect(button(page, 'Attack')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Space');

  await expect(page.getByRole('dialog')).toBeVisible({ timeout: 120_000 });
  if (await button(page, 'Accept surrender').isVisible()) await button(page, 'Accept surrender').click();
  await expect(page.getByRole('dialog')).toContainText('VICTORY (R to restart)');
  await expect(button(page, 'Change ships')).toBeVisible();
});

test('cloak, doors, venting and the jump all answer their keys', async ({ page }) => {
  await page.goto('/?scenario=skirmish&ship=second_thought&enemy=toll_keeper&seed=a&paused=1&speed=4');
  const door = page.getByRole('button', { name: /airlock/i, expanded: true });
  await button(page, 'Weapons room').waitFor();
  await button(page, 'Vent a room').waitFor();
  await page.keyboard.press('Shift+Comma');
  await button(page, 'Weapons room').click();
  await expect(door).toHaveCount(1);
  await page.keyboard.press('.');
  await expect(door).toHaveCount(0);
  await page.keyboard.press('o');
  await expect(page.getByRole('log', { name: 'Events' })).toContainText(/cloak/i);
  await page.keyboard.press('c');
  await page.keyboard.press('Space');
  await expect(async () => {
    await page.keyboard.press('j');
    await expect(page.getByRole('dialog')).toContainText('FLED', { timeout: 300 });
  }).toPass();
});

test('the ships hold still while the words on the console change', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(
    '/?scenario=skirmish&ship=apiary&enemy=blunt_instrument&hazard=asteroid_field&seed=bench&bot=veteran&t=2400&speed=4',
    { waitUntil: 'networkidle' },
  );
  await page.locator('footer').evaluate((footer) => {
    window.heights = new Set();
    new ResizeObserver(() => window.heights.add(footer.clientHeight)).observe(footer);
  });
  await page.keyboard.press('Space');
  await expect(page.locator('footer')).toContainText(/0:5\d|1:\d\d/);
  expect(await page.evaluate(() => window.heights.size)).toBe(1);
});
