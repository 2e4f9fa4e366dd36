// A ship fight by gamepad, by keyboard and by thumb.
import type { Page } from '@playwright/test';
import { button, expect, madeSave, pickFile, test } from '../fixtures';
import { gamepad, keyboard, thumb } from '../hands';

const card = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}\\b`) });
const weapon = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const focusedPanel = (page: Page) => page.locator('[data-panel]:focus-within');

async function openFight(page: Page, save: string): Promise<void> {
  await pickFile(page, madeSave(save));
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('[data-room], [aria-label="Enemy deck"]').first()).toBeVisible();
}

test('a skirmish is won by gamepad alone', async ({ page }) => {
  await openFight(page, 'short-skirmish');
  const pad = await gamepad(page);
  await pad.goTo(button(page, 'Shields power 2'));
  await pad.press('south');
  await expect(button(page, 'Shields power 2')).toHaveAttribute('aria-pressed', 'false');
  await pad.press('south');
  await expect(button(page, 'Shields power 2')).toHaveAttribute('aria-pressed', 'true');
  for (const panel of ['weapons', 'crew', 'enemy deck', 'power', 'weapons']) {
    await pad.press('rightShoulder');
    await expect(focusedPanel(page)).toHaveAttribute('data-panel', panel);
  }
  await expect(page.getByText('Press A on a weapon, then on an enemy room. Start pauses.')).toBeVisible();
  for (const gun of [button(page, 'Aim Burst Laser'), button(page, 'Aim Twin Laser')]) {
    await pad.choose(gun);
    await expect(button(page, 'Enemy Weapons room')).toBeFocused();
    await pad.press('south');
    await expect(gun).toBeFocused();
  }
  await pad.press('rightTrigger');
  await expect(button(page, 'Attack')).toHaveAttribute('aria-pressed', 'true');
  await pad.press('rightStick');
  await pad.choose(button(page, '4×'));
  await pad.press('start');
  await expect(button(page, 'Fire volley')).toHaveAttribute('data-variant', 'go');
  await pad.press('west');
  await expect(page.getByRole('dialog')).toContainText('VICTORY');
});

test('a skirmish is won by keyboard alone', async ({ page }) => {
  await openFight(page, 'short-skirmish');
  await expect(page.getByRole('note')).toContainText('Thin Ice');
  const keys = keyboard(page);
  await keys.goTo(button(page, 'Weapons power 1'));
  for (const key of ['q', 'Enter', 'w', 'Enter']) await keys.press(key);
  await expect(weapon(page, 'Twin Laser')).toContainText('Weapons');
  await expect(button(page, 'Weapons power 1')).toBeFocused();
  await keys.press('Tab');
  await expect(focusedPanel(page)).toHaveAttribute('data-panel', 'weapons');
  for (const key of ['z', '=', '=', '=', 'Space']) await keys.press(key);
  await expect(page.getByRole('dialog')).toContainText('VICTORY');
});

test('keys cross the largest deck, draw a beam and send crew, each in five presses', async ({ page }) => {
  await openFight(page, 'largest-deck');
  await expect(page.getByRole('note')).toContainText('Their gun rooms');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('q', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  const name = await page.locator(':focus').getAttribute('data-name');
  expect(name).not.toBe('Weapons');
  await press('Enter');
  await expect(weapon(page, 'Laser I')).toContainText(name);
  await press('e', 'Enter', 'ArrowRight', 'Enter');
  await expect(weapon(page, 'Needle Beam')).toContainText(name);
  await expect(button(page, 'Aim Needle Beam')).toHaveAttribute('aria-pressed', 'false');
  for (const way of ['ArrowDown', 'ArrowLeft']) {
    await press('a', way);
    const room = await page.locator(':focus').getAttribute('data-name');
    await press('Enter');
    await expect(card(page, 'Sadar')).toContainText(room);
  }
});

test('each of eight crew is picked by the one key on their card', async ({ page }) => {
  await pickFile(page, madeSave('crowded-fight'));
  const cards = page.locator('[data-cue^="crew:"]');
  const keys = ['A', 'S', 'D', 'G', ';', "'", '[', ']'];
  await expect(cards.locator('kbd')).toHaveText(keys);
  for (const [place, key] of keys.entries()) {
    await page.keyboard.press(key.toLowerCase());
    await expect(cards.nth(place)).toHaveAttribute('aria-pressed', 'true');
  }
  await page.keyboard.press('Shift+ArrowLeft');
  const room = await page.locator(':focus').getAttribute('data-name');
  await page.keyboard.press('Enter');
  await expect(cards.last()).toContainText(room);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  /** The test's own set-up clicks, so its first tap also tells the game that a finger is in use. */
  async function openByTouch(page: Page, save: string): Promise<void> {
    await openFight(page, save);
    await thumb(button(page, '4×'));
  }

  test('a skirmish is won by thumb alone', async ({ page }) => {
    await openByTouch(page, 'short-skirmish');
    await thumb(button(page, 'Attack'));
    await thumb(button(page, 'Enemy deck'));
    await thumb(button(page, 'Enemy Shields room'));
    await expect(weapon(page, 'Twin Laser')).toContainText('Shields');
    await thumb(button(page, 'Pause'));
    await expect(page.getByRole('dialog')).toContainText('VICTORY');
  });

  test('a close-up takes a beam, several crew and a door, and holds the fight meanwhile', async ({ page }) => {
    await openByTouch(page, 'largest-deck');
    await thumb(button(page, 'Aim Needle Beam'));
    const rooms = page.locator('[data-room]');
    await expect(rooms).toHaveCount(19);
    const sides = await rooms.evaluateAll((all) => all.flatMap((room) => [room.clientWidth, room.clientHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(40);
    await thumb(button(page, 'Enemy Shields room'));
    await expect(button(page, 'Done')).toBeVisible();
    await thumb(button(page, 'Enemy Engines room'));
    await expect(weapon(page, 'Needle Beam')).toContainText('Shields');

    await thumb(card(page, 'Elena'));
    await thumb(card(page, 'Kesh'));
    await thumb(button(page, 'Cloak room'));
    for (const name of ['Elena', 'Kesh']) await expect(card(page, name)).toContainText('To Cloak');

    await thumb(button(page, 'Pause'));
    await thumb(button(page, 'Your deck'));
    const pause = page.locator('[aria-label="Pause"]');
    await expect(pause).toHaveAttribute('aria-pressed', 'true');
    const door = button(page, 'Door between Weapons and Artillery');
    await thumb(door);
    await expect(door).toHaveAttribute('aria-expanded', 'true');
    await thumb(button(page, 'Done'));
    await expect(pause).toHaveAttribute('aria-pressed', 'false');
  });

  test('with eight crew in the first flight, the station buttons are clear', async ({ page }) => {
    await openByTouch(page, 'crowded-flight');
    await expect(page.getByRole('region', { name: 'Dialogue' })).toContainText('Tap the third Weapons bar.');
    for (const name of ['To stations', 'Save stations', 'Standing order']) await thumb(button(page, name));
    await expect(button(page, 'Standing order')).toHaveAttribute('aria-pressed', 'true');
    await thumb(card(page, 'Kesh'));
    await thumb(button(page, 'Back'));
    await expect(card(page, 'Kesh')).toHaveAttribute('aria-pressed', 'false');
  });
});
