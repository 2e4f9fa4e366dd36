import type { Page } from '@playwright/test';
import { button, expect, test } from '../fixtures';

const LESSONS = [
  'power:weapons',
  'enemy_room:weapons',
  'power:shields',
  'crew:sadar_rakon:pilot',
  'power:engines',
  'pause',
];

const dialogue = (page: Page) => page.getByRole('region', { name: 'Dialogue' });

/** What a new player would do next, once the ring has had a frame to follow the last click. */
function nextMove(page: Page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const ring = document.querySelector<HTMLElement>('[data-highlight]:not([hidden])');
    const control =
      ring ??
      document.querySelector('[aria-label="Skip"][data-idle="false"]') ??
      document.querySelector('[aria-label="Dialogue"] [aria-live] button') ??
      document.querySelector('[data-cue="begin"], [data-cue="end_round"]');
    if (!control) return null;
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, highlight: ring?.dataset.highlight };
  });
}

/** Clicks on until the highlight named has come and gone, and returns each that was followed. */
async function followThrough(page: Page, last: string): Promise<string[]> {
  const followed = new Set<string>();
  for (;;) {
    const move = await nextMove(page);
    if (followed.has(last) && move?.highlight !== last) return [...followed];
    if (move?.highlight) followed.add(move.highlight);
    if (move) await page.mouse.click(move.x, move.y);
  }
}

test('following the highlights leads through the whole prologue to the title', async ({ page }) => {
  await page.goto('/?scenario=tutorial&seed=a');
  expect(await followThrough(page, 'projects')).toEqual(
    expect.arrayContaining(['fight', 'begin', 'end_round', 'unit:agamemnon', 'attack', 'captives']),
  );
  await expect(page.locator('[data-highlight="power:weapons"]')).toBeVisible();
  expect(await followThrough(page, 'pause')).toEqual(LESSONS);
  await button(page, '4×').click();
  if ((await button(page, 'Pause').getAttribute('aria-pressed')) === 'true') await button(page, 'Pause').click();
  await expect(dialogue(page)).toContainText('That was one picket.', { timeout: 90_000 });
  await button(page, 'Title screen').click();
  await expect(page.getByRole('heading', { name: 'Coldwake' })).toBeVisible();
});

test('on a phone the highlight leads through the folded panels, and the flight can be skipped', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('/?scenario=tutorial&phase=first_flight&seed=a');
  await expect(page.locator('[data-highlight]')).toBeVisible();
  expect(await followThrough(page, 'pause')).toEqual(LESSONS);
  await button(page, 'Skip the flight').click();
  await button(page, 'Skip it').click();
  await expect(page.getByRole('dialog', { name: 'End of the prologue' })).toContainText('32 hull and 9 missiles');
  await button(page, 'Begin the voyage').click();
  await expect(page).toHaveURL(/scenario=voyage&ship=wayfarer&difficulty=normal&prologue=.+&support=23/);
  await button(page, 'Crew').click();
  await expect(page.getByRole('group', { name: 'Members' })).toContainText('Marek');
});

test('dialogue can be switched off, reread and switched on, and the battle reset and skipped', async ({ page }) => {
  await page.goto('/?scenario=tutorial&seed=a');
  await button(page, 'Silence dialogue').click();
  await button(page, 'Fight').click();
  await expect(button(page, 'Begin')).toBeVisible();
  await expect(dialogue(page)).not.toContainText('Old Marek');
  await button(page, 'Reread').click();
  await expect(page.getByRole('log', { name: 'Said so far' })).toContainText('There is a ship under this citadel');
  await button(page, 'Close').click();
  await button(page, 'Silence dialogue').click();
  await button(page, 'Reset the battle').click();
  await button(page, 'Reset it').click();
  await expect(dialogue(page)).toContainText('Let us call that a rehearsal.');
  await button(page, 'Skip the battle').click();
  await button(page, 'Skip it').click();
  await expect(dialogue(page)).toContainText('Onmaa stands.');
});
