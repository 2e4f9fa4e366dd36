// The screens outside fights, by each device alone.
import type { Locator, Page } from '@playwright/test';
import { button, expect, madeSave, pickFile, test } from '../fixtures';
import { gamepad, keyboard, thumb } from '../hands';

const purse = async (page: Page) => parseInt(await page.getByRole('status', { name: 'Scrap' }).textContent());
const expectFocusShown = (page: Page) => expect(page.locator('body :focus')).toHaveCSS('outline-style', 'solid');

/** Buys fuel and a card, sells something, and leaves. */
async function trade(page: Page, choose: (control: Locator) => Promise<void>): Promise<void> {
  const store = page.getByRole('dialog', { name: 'Store' });
  const firstCard = store.locator('[data-panel="shelf"] button').first();
  async function change(control: Locator): Promise<number> {
    const before = await purse(page);
    await choose(control);
    await expect.poll(() => purse(page)).not.toBe(before);
    return (await purse(page)) - before;
  }
  expect(await change(button(page, 'Buy 1 fuel'))).toBeLessThan(0);
  await choose(firstCard);
  expect(await change(store.locator('[data-panel="deal"]'))).toBeLessThan(0);
  await choose(store.getByRole('group', { name: 'Aisles' }).getByRole('button', { name: /^Sell/ }));
  await choose(firstCard);
  expect(await change(store.locator('[data-panel="deal"]'))).toBeGreaterThan(0);
  await choose(button(page, 'Close'));
  await expect(store).toBeHidden();
}

test('a store is traded at by gamepad alone', async ({ page }) => {
  await pickFile(page, madeSave('store'));
  const pad = await gamepad(page);
  await trade(page, (control) => pad.choose(control));
  await expectFocusShown(page);
});

test('a store is traded at by keyboard alone', async ({ page }) => {
  await pickFile(page, madeSave('store'));
  const keys = keyboard(page);
  await trade(page, (control) => keys.choose(control));
  await expectFocusShown(page);
});

test.describe(() => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('a store is traded at by thumb alone', async ({ page }) => {
    await pickFile(page, madeSave('store'));
    await trade(page, thumb);
    await expect(page.locator('kbd')).toHaveCount(0);
  });
});

test('a gamepad works the settings, is rebound, and goes from the title to the first jump', async ({ page }) => {
  await page.goto('/');
  const pad = await gamepad(page);
  await pad.choose(button(page, 'Settings'));
  const music = page.getByRole('slider', { name: /Music/ });
  await pad.goTo(music);
  await pad.press('right');
  await expect(music).toHaveValue('55');
  await pad.choose(button(page, 'Gamepad'));
  await pad.choose(button(page, 'Confirm: A'));
  await pad.press('east');
  await expect(button(page, 'Back: A')).toBeAttached();
  await pad.press('south');

  const choose = (control: Locator) => pad.goTo(control).then(() => pad.press('east'));
  await choose(button(page, 'New voyage'));
  await expect(button(page, 'Launch')).toBeFocused();
  await pad.press('east');
  await expect(page.locator('[aria-current="location"]')).toBeFocused();
  await expectFocusShown(page);
  await pad.press('start');
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  await pad.press('start');
  await choose(page.getByRole('button', { name: /, in range$/ }).first());
  await expect(page.getByRole('heading', { name: /^Sector 1/ })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Supplies' })).toContainText(/1[0-9] fuel/);
  await expect(page.locator('[data-by="−1"]').first()).toBeAttached();
});

test('a gamepad bets at a station, musters a team, and reads a voyage’s ending', async ({ page }) => {
  await pickFile(page, madeSave('station'));
  const pad = await gamepad(page);
  await pad.choose(page.getByRole('button', { name: /^Dockside Rivets/ }));
  await pad.goTo(page.getByRole('slider', { name: 'Stake' }));
  await pad.press('right');
  await expect(page.getByRole('slider', { name: 'Stake' })).toHaveValue('6');
  await pad.choose(button(page, 'Watch'));
  await expect(page.getByRole('button', { name: /^Change nothing/ })).toBeFocused();

  await pickFile(page, madeSave('muster'));
  await pad.choose(page.getByRole('group', { name: 'Team' }).getByRole('button').last());
  await expect(button(page, 'Send the team')).toHaveText('Send 3');
  await pad.choose(button(page, 'Send the team'));
  await expect(button(page, 'Recall the team')).toBeVisible();

  await page.goto('/?scenario=voyage&seed=a&difficulty=easy&t=999999');
  await pad.choose(button(page, 'Full record'));
  await expect(page.getByRole('dialog', { name: 'Full record' })).toBeVisible();
  await pad.press('east');
  await expect(button(page, 'Full record')).toBeFocused();
});

test('a gamepad moves through a replay, and unplugging it pauses', async ({ page }) => {
  await pickFile(page, 'tests/fixtures/replays/v1-classic.json');
  const pad = await gamepad(page);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await pad.goTo(timeline);
  const seconds = async () => Number(await timeline.getAttribute('aria-valuenow'));
  const before = await seconds();
  await pad.press('right');
  await pad.press('rightTrigger');
  expect(await seconds()).toBeGreaterThanOrEqual(before + 10);
  if (await button(page, 'Play the replay').isVisible()) await pad.press('start');
  await expect(button(page, 'Pause the replay')).toBeVisible();
  await pad.unplug();
  await expect(page.getByRole('alert')).toContainText('disconnected');
  await expect(button(page, 'Play the replay')).toBeVisible({ timeout: 1000 });
});
