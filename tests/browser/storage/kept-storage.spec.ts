// All that a browser held after playing the release: a duel, an imported voyage, a pack, and the sound turned off.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { button, expect, expectMeter, test, pressOnTitle } from '../fixtures';

const KEPT = JSON.parse(String(gunzipSync(readFileSync('tests/fixtures/browser/v1-everything.json.gz'))));

/** Runs in the page, and makes the databases as the release did. */
async function fill({ saves, packs, localStorage: items }) {
  const create = (name, upgrade) =>
    new Promise<void>((resolve) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => upgrade(opening.result);
      opening.onsuccess = () => resolve(opening.result.close());
    });
  await create('coldwake', (database) => {
    database.createObjectStore('pastRuns');
    const table = database.createObjectStore('saves', { autoIncrement: true });
    table.createIndex('slot', 'slot');
    for (const [key, save] of saves)
      table.put({ ...save, pieces: save.pieces.map((piece) => (piece.blob ? new Blob([piece.blob]) : piece)) }, key);
  });
  await create('coldwake-packs', (database) => {
    const table = database.createObjectStore('packs', { autoIncrement: true });
    for (const [key, pack] of packs) table.put(pack, key);
  });
  Object.assign(localStorage, items);
}

test("the release's saves, packs and settings are all there", async ({ page }) => {
  await page.goto('/favicon.svg');
  await page.evaluate(fill, KEPT);
  const resume = async (name) => {
    await page.goto('/');
    await pressOnTitle(page, 'Saved games');
    await page.getByRole('listitem').filter({ hasText: name }).getByRole('button', { name: 'Continue' }).click();
  };

  await resume('Classic duel');
  await expectMeter(page, 'Reactor', 3);
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');

  await resume('in sector 5');
  await expect(page.getByRole('meter', { name: 'Player hull' })).toHaveAttribute('aria-valuenow', '30');

  await page.goto('/?setup=skirmish');
  await expect(page.getByText('Magpie').first()).toBeVisible();
});
