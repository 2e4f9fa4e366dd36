import type { Page } from '@playwright/test';
import { button, expect, madeSave, pickFile, test } from '../fixtures';

const SHORT_WRECK = 'tests/fixtures/short-wreck.json';

const speech = (page: Page) => page.getByRole('status', { name: 'The team says' });
const log = (page: Page) => page.getByRole('log', { name: 'Events' });

test('a fight is led, a find equipped and a door overruled, on the way to the vault', async ({ page }) => {
  await pickFile(page, SHORT_WRECK);
  await button(page, '4×').click();
  // The team finds its own way to the first fight, and waits there.
  await expect(speech(page)).toContainText('Contact! 2 hostiles in the Galley.');
  await button(page, 'Auto').click();

  await button(page, 'Lead').click();
  await button(page, 'Defend').click();
  await button(page, 'End round').click();
  await expect(log(page)).toContainText(/^Round 1.*Ada defends\./);
  await button(page, 'Settle').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('region', { name: 'Carrying home' })).toContainText(/12 scrap.*Pry Bar/);

  await button(page, 'Gear').click();
  await page.getByRole('button', { name: /^Pry Bar/ }).click();
  await expect(page.getByRole('table', { name: 'Comparison' })).toContainText('Heirloom');
  await button(page, 'Equip').click();
  await button(page, 'Close').click();
  await expect(log(page)).toContainText('Ada equips Pry Bar.');

  await expect(speech(page)).toContainText('That is the prize.');
  await button(page, 'Airlock room').click();
  await button(page, 'Go on').click();
  await expect(button(page, 'Airlock room')).toHaveAttribute('aria-current', 'location');

  await button(page, 'Auto').click();
  await button(page, 'Settle').click();
  await expect(page.getByRole('dialog')).toContainText('VICTORY');
  await expect(page.getByRole('row', { name: 'Galley 0.05 0.2 Won' })).toBeVisible();
});

test('with one answer kept, an expedition runs to its end by itself', async ({ page }) => {
  await pickFile(page, SHORT_WRECK);
  await button(page, '4×').click();
  await button(page, 'Every time').click();
  await button(page, 'Watch').click();
  await expect(page.getByRole('dialog')).toContainText('VICTORY', { timeout: 120_000 });
  await expect(page.getByRole('table', { name: 'Fights' })).toContainText(/Galley.*Won.*Vault.*Won/);
});

test('a short wreck stays between the bars when the window shrinks to a phone’s', async ({ page }) => {
  await pickFile(page, madeSave('derelict'));
  await expect(button(page, 'Airlock room')).toBeVisible();
  await page.setViewportSize({ width: 844, height: 390 });
  const roomsOutside = (plan: Element) => {
    const { top, bottom } = plan.getBoundingClientRect();
    const rooms = [...plan.querySelectorAll('button')].map((room) => room.getBoundingClientRect());
    return { isSmall: bottom < 390, outside: rooms.filter((room) => room.top < top || room.bottom > bottom).length };
  };
  await expect.poll(() => page.getByLabel('Deck plan').evaluate(roomsOutside)).toEqual({ isSmall: true, outside: 0 });
});
