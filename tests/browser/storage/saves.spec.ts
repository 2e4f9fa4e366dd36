import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, expect, expectMeter, pickFile, test, pressOnTitle } from '../fixtures';

const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });

/** Runs in the page. */
function newestSaveText() {
  return new Promise<string | undefined>((resolve) => {
    const opening = indexedDB.open('coldwake');
    // The game has saved nothing yet, and must be the one to make its tables.
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = (event) => (event.preventDefault(), resolve(undefined));
    opening.onsuccess = () => {
      const reading = opening.result.transaction('saves').objectStore('saves').getAll();
      reading.onsuccess = () => resolve(new Blob(reading.result.at(-1)?.pieces).text());
      opening.result.close();
    };
  });
}

async function newestSave(page: Page) {
  return JSON.parse((await page.evaluate(newestSaveText)) || '{"t":0,"commands":[]}');
}

async function download(page: Page, name: string): Promise<string> {
  const downloading = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await downloading).path(), 'utf8');
}

async function exportFromMenu(page: Page): Promise<string> {
  await button(page, 'Menu').click();
  const text = await download(page, 'Export save');
  await page.keyboard.press('Escape');
  return text;
}

async function startDuelAndCutWeapons(page: Page): Promise<void> {
  await page.goto('/');
  await button(page, 'Start the duel').click();
  await button(page, 'Pause').click();
  await button(page, 'Weapons power 1').click();
  await expectMeter(page, 'Reactor', 3);
}

/** Tries seeds in order, so that the test outlasts any change to the maps. */
async function jumpToAnEvent(page: Page): Promise<void> {
  for (const seed of 'bcdefghijklm') {
    await page.goto(`/?scenario=voyage&seed=${seed}`);
    await page.getByRole('button', { name: 'in range' }).first().click();
    await page.getByRole('button', { name: 'Jump · 1 fuel' }).click();
    await expect.poll(async () => (await newestSave(page)).seed).toBe(seed);
    if (await page.locator('[data-scene="story"]').isVisible()) return;
  }
  throw new Error('No first jump led to an event.');
}

test('a fight saves itself as it runs, and a reload resumes it exactly, paused', async ({ page }) => {
  await page.goto('/?scenario=skirmish');
  await expect.poll(async () => (await newestSave(page)).t).toBeGreaterThan(0);
  await button(page, 'Pause').click();
  const before = await exportFromMenu(page);
  await page.reload();
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  expect(JSON.parse(await exportFromMenu(page))).toEqual(JSON.parse(before));
});

test('a game of many commands reloads whole, where a Blob is refused', async ({ page }) => {
  await page.addInitScript(() => {
    const add = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'add').value;
    IDBObjectStore.prototype.add = function (record) {
      if (record.pieces.some((piece) => piece instanceof Blob)) throw new DOMException('No Blobs.', 'UnknownError');
      return add.call(this, record);
    };
  });
  await startDuelAndCutWeapons(page);
  const save = JSON.parse(await exportFromMenu(page));
  const long = { ...save, commands: Array.from({ length: 2000 }, () => save.commands[0]) };
  await pickFile(page, { name: 'long.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(long)) });
  await expect.poll(async () => (await newestSave(page)).commands.length).toBe(2000);
  await button(page, 'Weapons power 2').click();
  await page.reload();
  await expectMeter(page, 'Reactor', 2);
  expect(JSON.parse(await exportFromMenu(page)).commands).toHaveLength(2001);
});

test('a reload in the middle of an event brings back the same choices, and one taken stays taken', async ({ page }) => {
  const scene = page.getByRole('region', { name: 'At this beacon' });
  await jumpToAnEvent(page);
  const offered = await scene.textContent();
  await page.reload();
  await expect(scene).toHaveText(offered);

  await scene.getByRole('button').first().click();
  await expect(scene).not.toHaveText(offered);
  const result = await scene.textContent();
  await page.reload();
  await expect(scene).toHaveText(result);
  expect((await newestSave(page)).commands).toHaveLength(2);
});

async function openSecondTab(page: Page): Promise<Page> {
  const second = await page.context().newPage();
  await second.goto('/');
  await button(second, 'Continue').click();
  return second;
}

for (const hasLocks of [true, false]) {
  test(`${hasLocks ? 'with' : 'without'} Web Locks, a second tab says so and can take over, and the first stops`, async ({
    page,
    context,
  }) => {
    // As on plain HTTP.
    if (!hasLocks)
      await context.addInitScript(() => delete Navigator.prototype.locks && delete Navigator.prototype.storage);
    await startDuelAndCutWeapons(page);
    await expect.poll(async () => (await newestSave(page)).commands).toHaveLength(1);
    const second = await openSecondTab(page);
    await expect(dialog(second, 'Open in another tab')).toBeVisible();
    await button(second, 'Take over').click();
    await expectMeter(second, 'Reactor', 3);
    await expect(dialog(page, 'Open in another tab')).toBeVisible();

    await button(second, 'Weapons power 2').click();
    await expect.poll(async () => (await newestSave(second)).commands).toHaveLength(2);
    await button(page, 'Take over').click();
    await expectMeter(page, 'Reactor', 2);
  });
}

test('the owner saves before it is taken over, so nothing goes back', async ({ page }) => {
  await startDuelAndCutWeapons(page);
  await expect.poll(async () => (await newestSave(page)).commands).toHaveLength(1);
  const second = await openSecondTab(page);
  await expect(dialog(second, 'Open in another tab')).toBeVisible();
  // With no timers, nothing but the handover can save the next order.
  await page.evaluate(() => void (window.setTimeout = () => 0));
  await button(page, 'Weapons power 2').dispatchEvent('click');
  await expectMeter(page, 'Reactor', 2);
  expect((await newestSave(second)).commands).toHaveLength(1);
  await button(second, 'Take over').click();
  await expectMeter(second, 'Reactor', 2);
});

test('a frozen owner does not keep the game, and writes nothing over it when it wakes', async ({ page, context }) => {
  await startDuelAndCutWeapons(page);
  await expect.poll(async () => (await newestSave(page)).commands).toHaveLength(1);
  const inspector = await context.newCDPSession(page);
  await inspector.send('Debugger.enable');
  await button(page, 'Pause').click();
  await inspector.send('Debugger.pause');
  const second = await openSecondTab(page);
  await button(second, 'Weapons power 2').click();
  await expect.poll(async () => (await newestSave(second)).commands).toHaveLength(2);
  await inspector.send('Debugger.disable');
  await expect(dialog(page, 'Open in another tab')).toBeVisible();
  await button(page, 'Take over').click();
  await expectMeter(page, 'Reactor', 2);
});

/** Runs in the page. Aborts as many calls as `sessionStorage.faults` says. */
function abortCalls(method: string): void {
  const call = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = function (...given) {
    const request = call.apply(this, given);
    if (sessionStorage.faults > 0) {
      sessionStorage.faults -= 1;
      this.transaction.abort();
    }
    return request;
  };
}

const setFaults = (page: Page, count: number) => page.evaluate((faults) => (sessionStorage.faults = faults), count);

test('a failed read is tried again, then explained, and never restarts a voyage', async ({ page }) => {
  const scene = page.getByRole('region', { name: 'At this beacon' });
  await page.addInitScript(abortCalls, 'get');
  await jumpToAnEvent(page);
  const offered = await scene.textContent();
  await setFaults(page, 1);
  await page.reload();
  await expect(scene).toHaveText(offered);

  await setFaults(page, 1000);
  await page.reload();
  const question = dialog(page, 'Your saves could not be read');
  await expect(question).toBeVisible();
  await setFaults(page, 0);
  await question.getByRole('button', { name: 'Try again' }).click();
  await expect(scene).toHaveText(offered);
});

test('a failed write is shown, and tried again with no more play', async ({ page }) => {
  await page.addInitScript(abortCalls, 'add');
  await startDuelAndCutWeapons(page);
  await setFaults(page, 1000);
  await button(page, 'Weapons power 2').click();
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await setFaults(page, 0);
  await expect(page.getByRole('alert')).toBeHidden();
  expect((await newestSave(page)).commands).toHaveLength(2);
});

test("a voyage's first save asks the browser to keep it, and a duel's does not", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((sessionStorage.asked = 'yes'));
  });
  const asked = () => page.evaluate(() => sessionStorage.asked);
  await startDuelAndCutWeapons(page);
  await expect.poll(async () => (await newestSave(page)).commands).toHaveLength(1);
  expect(await asked()).toBeUndefined();
  await jumpToAnEvent(page);
  await expect.poll(asked).toBe('yes');
});

test('an autosave that holds a Blob opens', async ({ page }) => {
  await startDuelAndCutWeapons(page);
  await expect.poll(async () => (await newestSave(page)).commands).toHaveLength(1);
  await page.goto('/');
  await page.evaluate(
    (record) => {
      const opening = indexedDB.open('coldwake');
      return new Promise((resolve) => {
        opening.onsuccess = () => {
          const writing = opening.result.transaction('saves', 'readwrite');
          writing.objectStore('saves').add({ ...record, pieces: record.pieces.with(1, new Blob([record.pieces[1]])) });
          writing.oncomplete = () => resolve(true);
        };
      });
    },
    JSON.parse(readFileSync('tests/fixtures/browser/v1-autosave.json', 'utf8')),
  );
  await button(page, 'Continue').click();
  expect(JSON.parse(await exportFromMenu(page))).toMatchObject({ seed: 'kept', t: 600 });
});

test('Back to a deleted voyage starts nothing', async ({ page }) => {
  await jumpToAnEvent(page);
  await button(page, 'Menu').click();
  await button(page, 'Title screen').click();
  await pressOnTitle(page, 'Saved games');
  await page.getByTitle('Delete').first().click();
  await button(page, 'Delete for good').click();
  await expect(button(page, 'Delete for good')).toBeHidden();
  await page.keyboard.press('Escape');
  await button(page, 'Close').click();
  await page.goBack();
  await expect(page.getByRole('alert')).toContainText('no longer saved');
});

test('with storage full, play goes on under a notice, and the export opens', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
  await startDuelAndCutWeapons(page);
  await expect(page.getByRole('alert')).toContainText("not being saved. The browser's storage is full.");
  const buffer = Buffer.from(await download(page, 'Export to a file'));
  await pickFile(page, { name: 'kept.json', mimeType: 'application/json', buffer });
  await expectMeter(page, 'Reactor', 3);
});

test('with storage forbidden, Back still loses nothing', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied.', 'SecurityError');
    };
  });
  await startDuelAndCutWeapons(page);
  await expect(page.getByRole('alert')).toContainText('forbids storage');
  await page.goBack();
  await button(page, 'Continue').click();
  await expectMeter(page, 'Reactor', 3);
});

test('a damaged file is explained, and costs nothing of the saved game', async ({ page }) => {
  await startDuelAndCutWeapons(page);
  const save = JSON.parse(await exportFromMenu(page));
  const buffer = Buffer.from(JSON.stringify({ ...save, hash: '0000000000000000' }));
  await pickFile(page, { name: 'damaged.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('alert')).toContainText(/damaged\.json.*the save is damaged/);
  await button(page, 'Continue').click();
  await expectMeter(page, 'Reactor', 3);
});
