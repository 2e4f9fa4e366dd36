import { button, expect, test } from '../fixtures';

test('a rebound key and a text size outlast a reload', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Settings').click();
  await button(page, 'Largest').click();
  await button(page, 'Keys').click();
  await button(page, 'Pause: Space').click();
  await page.keyboard.press('Semicolon');
  await expect(button(page, 'Pause: ;')).toBeVisible();

  await page.goto('/?scenario=classic&seed=a');
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Semicolon');
  await expect(page.getByRole('status').filter({ hasText: 'PAUSED' })).toHaveText('PAUSED ;');
  await page.keyboard.press('Shift+Slash');
  await expect(page.getByRole('dialog')).toHaveCSS('zoom', '1.52');
});

test("a second tab follows the first one's settings, and undoes none", async ({ page, context }) => {
  const second = await context.newPage();
  for (const tab of [second, page]) await tab.goto('/');
  await button(page, 'Settings').click();
  await button(page, 'Keys').click();
  await button(page, 'Pause: Space').click();
  await page.keyboard.press('Semicolon');

  await button(second, 'Settings').click();
  await second.getByLabel('Mute everything').check();
  await button(second, 'Keys').click();
  await expect(button(second, 'Pause: ;')).toBeVisible();
  await button(page, 'General').click();
  await expect(page.getByLabel('Mute everything')).toBeChecked();

  await page.reload();
  await button(page, 'Settings').click();
  await button(page, 'Keys').click();
  await expect(button(page, 'Pause: ;')).toBeVisible();
});
