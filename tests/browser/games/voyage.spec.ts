import type { Page } from '@playwright/test';
import { button, expect, expectMeter, test } from '../fixtures';

const MOST_SCENES = 40;

const panel = (page: Page) => page.getByRole('region', { name: 'At this beacon' });
const supplies = (page: Page) => page.getByRole('group', { name: 'Supplies' });
const unexplored = (page: Page) => page.getByRole('button', { name: /(unexplored|distress), in range$/ });

/** Jumps to what is unknown and gives the first open answer, until the wanted scene. */
async function travelUntil(page: Page, isThere: (scene: string | null) => Promise<boolean> | boolean) {
  for (let scenes = 0; scenes < MOST_SCENES; scenes++) {
    const scene = await panel(page).getAttribute('data-scene');
    if (await isThere(scene)) return;
    if (scene === 'map') {
      await unexplored(page).last().click();
      await page.keyboard.press('Enter');
    } else if (scene === 'muster') await button(page, 'Pass by').click();
    else await panel(page).getByRole('button', { disabled: false }).first().click();
  }
  throw new Error('The voyage never came to the wanted scene.');
}

test('the first jump burns fuel, and a double click answers only one scene of an event', async ({ page }) => {
  await page.goto('/?scenario=voyage&seed=a&difficulty=easy');
  await expectMeter(page, 'Player hull', 30);
  await unexplored(page).last().click();
  await button(page, 'Jump · 1 fuel').click();
  await expect(supplies(page)).toContainText('15 fuel');

  await travelUntil(page, (scene) => scene === 'story');
  const title = await panel(page).getByRole('heading').textContent();
  await panel(page).getByRole('button', { disabled: false }).first().dblclick();
  await expect(panel(page)).toHaveAttribute('data-scene', 'report');
  await expect(page.getByRole('log', { name: 'Events' })).toContainText(String(title));
});

test('a fight starts paused, is won, and pays on the map', async ({ page }) => {
  await page.goto('/?scenario=voyage&seed=a&difficulty=easy&speed=4');
  await travelUntil(page, () => button(page, 'Battle stations').isVisible());
  await page.keyboard.press('Enter');

  await button(page, 'Standing order').click();
  await button(page, 'Enemy Weapons room').click();
  await button(page, 'Attack').click();
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Engage').click();

  await expect(page.getByRole('dialog')).toBeVisible({ timeout: 120_000 });
  if (await button(page, 'Accept surrender').isVisible()) await button(page, 'Accept surrender').click();
  await expect(page.getByRole('dialog')).toContainText('VICTORY');
  await button(page, 'Continue').dblclick();

  await expect(page.getByRole('list', { name: 'Spoils' })).toContainText('scrap');
  const before = await supplies(page).textContent();
  await page.keyboard.press('Enter');
  await expect(supplies(page)).not.toHaveText(String(before));
});
