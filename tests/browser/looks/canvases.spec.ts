import type { Page } from '@playwright/test';
import { noteContexts } from '../contexts';
import { expect, test } from '../fixtures';

const VIEWPORT = { width: 1000, height: 600 };

// Nothing moves, so a picture that is painted again must be the same.
test.use({ viewport: VIEWPORT, deviceScaleFactor: 1, reducedMotion: 'reduce' });

const FIGHT = '/?scenario=skirmish&enemy=closing_time&seed=readme&bot=veteran&t=1676';
const BATTLE = '/?scenario=boarding&depth=8&seed=c&t=3';
const SCREENS = { title: '/', fight: FIGHT, battle: BATTLE, derelict: '/?scenario=derelict&depth=5&seed=a&t=40' };

/** Runs in the page. The size of each canvas in it, and a hash of its pixels that is 0 if they are all clear. */
function readCanvases() {
  return [...document.querySelectorAll('canvas')].map((canvas) => {
    const { width, height } = canvas;
    // Some are drawn offscreen, and cannot be read directly.
    const copy = new OffscreenCanvas(width, height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
    return { width, height, hash: pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0) };
  });
}

async function openStill(page: Page, link: string) {
  await page.goto(link, { waitUntil: 'networkidle' });
  let canvases = [];
  await expect(async () => {
    const before = canvases;
    canvases = await page.evaluate(readCanvases);
    expect(canvases.filter(({ hash }) => hash !== 0).length).toBeGreaterThan(1);
    expect(canvases).toEqual(before);
  }).toPass({ intervals: [700] });
  return canvases;
}

async function setPixelRatio(page: Page, deviceScaleFactor: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setDeviceMetricsOverride', { ...VIEWPORT, deviceScaleFactor, mobile: false });
  // An emulated ratio is not announced until the browser next looks at its media queries. This makes it look.
  await page.emulateMedia({ colorScheme: deviceScaleFactor === 1 ? 'light' : 'dark' });
}

for (const [name, link] of Object.entries(SCREENS)) {
  test(`the ${name} is painted again when its lost contexts are restored`, async ({ page }) => {
    await page.addInitScript(noteContexts);
    const before = await openStill(page, link);
    // As after a real loss, each context is left blank and with its transform gone.
    await page.evaluate(() =>
      window.contexts.forEach((context) => {
        context.reset();
        // An offscreen canvas shows a reset only with its next drawing.
        context.clearRect(0, 0, 1, 1);
      }),
    );
    await expect.poll(async () => (await page.evaluate(readCanvases)).filter(({ hash }) => hash !== 0)).toEqual([]);
    await page.evaluate(() => {
      for (const { canvas } of Array.from(window.contexts)) canvas.dispatchEvent(new Event('contextrestored'));
    });
    await expect.poll(() => page.evaluate(readCanvases)).toEqual(before);
  });
}

for (const name of ['title', 'fight']) {
  test(`the ${name} follows the pixel ratio, and is as sharp as if it had opened there`, async ({ page }) => {
    const coarse = await openStill(page, SCREENS[name]);
    await setPixelRatio(page, 2);
    await expect.poll(async () => (await page.evaluate(readCanvases))[0].width).toBe(coarse[0].width * 2);
    const opened = await page.context().newPage();
    await setPixelRatio(opened, 2);
    const sharp = await openStill(opened, SCREENS[name]);
    await expect.poll(() => page.evaluate(readCanvases)).toEqual(sharp);
    await setPixelRatio(page, 1);
    await expect.poll(() => page.evaluate(readCanvases)).toEqual(coarse);
  });
}

test('a waiting battle breathes, and stops under Reduce motion', async ({ page }) => {
  const still = await openStill(page, BATTLE);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const seen = new Set();
  await expect.poll(async () => seen.add(JSON.stringify(await page.evaluate(readCanvases))).size).toBeGreaterThan(3);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => page.evaluate(readCanvases)).toEqual(still);
});
