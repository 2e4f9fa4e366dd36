// The games on a grid and the match, by gamepad alone, by keyboard alone and by thumb.
import type { Page } from '@playwright/test';
import { button, expect, madeSave, pickFile, test } from '../fixtures';
import { gamepad, keyboard, thumb } from '../hands';

const fighter = (name: string, side: string, at: number[], rest = {}) => ({
  id: name.toLowerCase(),
  name,
  side,
  at,
  stats: { health: 100, attack: 20, speed: 4 },
  ...rest,
});
const vermin = { stats: { health: 20, attack: 1, speed: 2 }, holdsGround: true };
/** One blow kills. Ada has a rat beside her, and Bo must first walk to the mole. A wall leaves neither a choice. */
const SCUFFLE = {
  format: 'coldwake-scenario',
  version: 1,
  kind: 'tactics',
  rules: { alwaysHit: true },
  map: Array.from({ length: 7 }, (_, row) => (row === 4 ? '#' : '.').repeat(11)),
  units: [
    fighter('Ada', 'player', [2, 2]),
    fighter('Bo', 'player', [2, 5]),
    fighter('Rat', 'enemy', [3, 2], vermin),
    fighter('Mole', 'enemy', [5, 5], vermin),
  ],
};

const unit = (page: Page, id: string) => page.locator(`[data-unit="${id}"]`);
const ordered = (page: Page) => page.getByRole('button', { name: /has orders$/ });
const advice = (page: Page, words: string) => page.getByRole('status').filter({ hasText: words });

async function openScuffle(page: Page): Promise<void> {
  const buffer = Buffer.from(JSON.stringify(SCUFFLE));
  await pickFile(page, { name: 'scuffle.json', mimeType: 'application/json', buffer });
  await button(page, '4×').click();
  await expect(unit(page, 'mole')).toBeVisible();
}

test('a battle is led to its end by keyboard alone, and Enter does what the screen says', async ({ page }) => {
  await openScuffle(page);
  const keys = keyboard(page);
  const endRoundKey = button(page, 'End round').locator('kbd');
  await keys.press('ArrowUp');
  await expect(button(page, 'Cell 2, 1')).toBeFocused();
  await expect(advice(page, 'Enter: Move.')).toBeVisible();
  await expect(endRoundKey).toBeHidden();
  for (const key of [...Array(4).fill('ArrowDown'), 'Shift+Space']) await keys.press(key);
  await expect(page.locator('[data-unit][aria-pressed="true"]')).toHaveCount(2);
  for (const key of ['Shift+Space', 'Escape']) await keys.press(key);
  await expect(endRoundKey).toBeVisible();

  await keys.press('a');
  await expect(advice(page, 'Enter: Attack Rat.')).toBeVisible();
  await keys.press('ArrowDown');
  await expect(unit(page, 'mole')).toBeFocused();
  await keys.press('ArrowLeft');
  await keys.press('Space');
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'false');
  await expect(advice(page, 'Enter: Close in on Mole.')).toBeVisible();
  await keys.press('Enter');
  await expect(ordered(page)).toHaveCount(2);
  await expect(endRoundKey).toBeVisible();
  for (const key of ['Enter', 's', 'a']) await keys.press(key);
  await expect(advice(page, 'Enter: Attack Mole.')).toBeVisible();
  for (const key of ['Enter', 'd', 'Enter', 's']) await keys.press(key);
  await expect(page.getByRole('dialog')).toContainText('VICTORY');
  await expect(page.getByRole('log', { includeHidden: true })).toContainText(/Round 2.*Ada defends/);
});

test('a battle is led to its end by gamepad alone', async ({ page }) => {
  const pad = await gamepad(page);
  await openScuffle(page);
  await pad.press('rightTrigger');
  await expect(advice(page, 'A: Attack Rat.')).toBeVisible();
  await pad.press('south');
  await pad.press('leftTrigger');
  await expect(button(page, 'Cell 4, 5')).toBeFocused();
  await pad.press('south');
  await expect(ordered(page)).toHaveCount(2);
  await pad.press('west');
  await expect(advice(page, 'A: Attack Mole.')).toBeVisible();
  await pad.press('south');
  await pad.choose(button(page, 'Pass'));
  await expect(ordered(page)).toHaveCount(2);
  await pad.press('west');
  await expect(page.getByRole('dialog')).toContainText('VICTORY');
});

test('the prologue is heard, and its battalions are placed, by gamepad alone', async ({ page }) => {
  const pad = await gamepad(page);
  await page.goto('/?scenario=tutorial&seed=a');
  await pad.goTo(button(page, 'Next'));
  for (const name of ['Next', 'Next', 'Got it', 'Fight']) {
    await expect(button(page, name)).toBeFocused();
    await pad.press('south');
  }
  const rakon = unit(page, 'sadar_rakon');
  await expect(rakon).toBeFocused();
  await pad.press('left');
  const cell = await page.locator(':focus').getAttribute('data-cell');
  await pad.press('south');
  await expect(rakon).toHaveAttribute('data-at', String(cell));
  await pad.press('west');
  await expect(button(page, 'End round')).toBeVisible();
});

test('a derelict’s rooms are picked by direction, and its choices are answered, by gamepad alone', async ({ page }) => {
  const pad = await gamepad(page);
  await page.goto('/?scenario=derelict&layout=wreck&seed=a&paused=1');
  await expect(button(page, 'Go on')).toBeVisible();
  await pad.press('right');
  await expect(button(page, 'Galley room')).toBeFocused();
  await pad.press('south');
  await pad.press('south');
  await expect(button(page, 'Galley room')).toHaveAttribute('aria-current', 'location');
  const choices = page.getByRole('group', { name: 'Choices' }).getByRole('button');
  await expect(choices.first()).toBeFocused();
  await pad.choose(choices.last());
  await expect(choices).toHaveCount(0);
});

test('a match is coached, and sped up, by gamepad alone', async ({ page }) => {
  const pad = await gamepad(page);
  await pickFile(page, madeSave('coaching-call'));
  const call = page.getByRole('region', { name: 'Coaching call' });
  await pad.choose(call.getByRole('button').last());
  await expect(call).toBeHidden();
  await pad.press('rightTrigger');
  await expect(button(page, 'Press')).toHaveAttribute('aria-pressed', 'true');
  await pad.press('leftTrigger');
  await expect(button(page, 'Trap')).toHaveAttribute('aria-pressed', 'true');
  await pad.press('north');
  await expect(button(page, '2×')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('a battle is led to its end by thumb: one tap previews, and the next orders', async ({ page }) => {
    await openScuffle(page);
    for (const target of [button(page, 'Cell 10, 6'), button(page, 'Attack'), button(page, 'End round')]) {
      const { width, height } = await target.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await expect(button(page, 'Zoom out')).toBeHidden();
    await thumb(unit(page, 'rat'));
    await expect(advice(page, 'Tap again: Attack Rat.')).toBeVisible();
    await expect(ordered(page)).toHaveCount(0);
    for (const id of ['rat', 'mole', 'mole']) await thumb(unit(page, id));
    await expect(ordered(page)).toHaveCount(2);
    await thumb(button(page, 'End round'));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 2');
    for (const id of ['mole', 'mole']) await thumb(unit(page, id));
    await expect(ordered(page)).toHaveCount(1);
    await thumb(button(page, 'End round'));
    await expect(page.getByRole('dialog')).toContainText('VICTORY');
  });
});
