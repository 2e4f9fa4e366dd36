import { readFileSync } from 'node:fs';
import { button, expect, test, pressOnTitle, onTitle } from '../fixtures';

async function openBackup(page) {
  await page.goto('/');
  await pressOnTitle(page, 'Saved games');
  await button(page, 'Back up or restore').click();
}

test('a backup brings everything to a fresh profile', async ({ page, browser, baseURL }) => {
  await page.goto('/?setup=packs');
  const pack = JSON.parse(readFileSync('tests/fixtures/browser/v1-pack.json', 'utf8'));
  await page.getByLabel('Pack to add').setInputFiles({ name: pack.name, mimeType: '', buffer: Buffer.from(pack.text) });
  await expect(button(page, 'Use Old friends')).toBeVisible();
  await page.keyboard.press('KeyM');
  // The released game kept a long save's commands in a Blob.
  const released = JSON.parse(readFileSync('tests/fixtures/browser/v1-autosave.json', 'utf8'));
  await page.goto('/');
  await expect(button(page, 'New voyage')).toBeVisible();
  await page.waitForFunction(async () => (await indexedDB.databases()).some(({ name }) => name === 'coldwake'));
  await page.evaluate(async (record) => {
    const opening = indexedDB.open('coldwake');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('saves', 'readwrite');
    writing.objectStore('saves').add({ ...record, pieces: [new Blob(record.pieces)] });
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, released);

  await openBackup(page);
  const downloading = page.waitForEvent('download');
  await button(page, 'Back up').click();
  const file = await (await downloading).path();
  await expect(page.getByRole('alert')).toContainText('Backed up to one file');

  const profile = await browser.newContext({ baseURL });
  const fresh = await profile.newPage();
  await openBackup(fresh);
  const choosing = fresh.waitForEvent('filechooser');
  await button(fresh, 'Restore').click();
  await (await choosing).setFiles(file);
  await expect(fresh.getByRole('alert')).toContainText(/1 game added.*1 pack added.*1 setting restored/);
  await button(fresh, 'Title screen').click();
  await expect(await onTitle(fresh, 'Packs · 1 on')).toBeVisible();
  await button(fresh, 'Close').click();
  await button(fresh, 'Continue').click();
  await expect(button(fresh, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  await expect(fresh.getByRole('meter', { name: 'Enemy hull' })).toHaveAttribute('aria-valuenow', '10');
  await profile.close();
});

test('a backup that is dropped on a game is restored, and the game waits', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'backup.json'));
      window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    readFileSync('tests/fixtures/backups/v1.json', 'utf8'),
  );
  await expect(page.getByRole('alert')).toContainText('2 games added');
  await page.goBack();
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
});
