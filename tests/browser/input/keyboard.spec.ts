import type { Locator, Page } from '@playwright/test';
import { button, expect, expectMeter, test } from '../fixtures';
import { keyboard } from '../hands';

const MOST_TABS = 80;

const expectFocusKept = (page: Page) => expect(page.locator('body :focus-visible')).toBeVisible();

/** Reaches a control with Tab, as a player would, and presses it. */
async function press(control: Locator, key = 'Tab'): Promise<void> {
  const keys = control.page().keyboard;
  await expect(control).toBeVisible();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await control.evaluate((element) => element.matches(':focus-visible'))) return keys.press('Enter');
    await keys.press(key);
  }
  throw new Error('Tab never reached the control.');
}

test('a duel is played by keyboard alone, and the focus outlives each dialog and screen', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a&t=1500&speed=4');
  await keyboard(page).choose(button(page, 'Engines power 1'));
  await expectMeter(page, 'Reactor', 1);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Engines power 1')).toBeFocused();

  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog')).toContainText('(R to restart)', { timeout: 120_000 });
  await press(button(page, 'Restart'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectFocusKept(page);
});

test('a voyage is launched and makes its first jump by keyboard alone', async ({ page }) => {
  await page.goto('/?setup=voyage');
  await press(button(page, 'Launch'));
  const beacon = page.getByRole('button', { name: /, in range$/ }).first();
  await expect(beacon).toBeVisible();
  await expectFocusKept(page);
  const supplies = page.getByRole('group', { name: 'Supplies' });
  const before = await supplies.textContent();
  await keyboard(page).choose(beacon);
  await expect(supplies).not.toHaveText(before);
  await expectFocusKept(page);
});
