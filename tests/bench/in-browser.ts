import { gzipSync } from 'node:zlib';
import { medianOf } from './measure';

const SAMPLE_MS = 2000;
const SETTLE_MS = 700;

/** Runs in the page. A frame counts as painted if a canvas on the page was cleared in it. */
export function countFrames(sampleMs) {
  let isPainted = false;
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const clear = Object.getOwnPropertyDescriptor(prototype, 'clearRect').value;
    prototype.clearRect = function (...area) {
      // Only a sprite is not connected. Every offscreen canvas is shown.
      isPainted ||= this.canvas.isConnected !== false;
      clear.apply(this, area);
    };
  }
  return new Promise((resolve) => {
    let [frames, paints] = [0, 0];
    const frame = (start) => (now) => {
      frames += 1;
      if (isPainted) paints += 1;
      isPainted = false;
      if (now - start < sampleMs) requestAnimationFrame(frame(start));
      else resolve({ frames: frames / (now - start), paints: paints / (now - start) });
    };
    requestAnimationFrame((now) => requestAnimationFrame(frame(now)));
  });
}

/**
 * Runs in the page. Frames a second in which a canvas on the page was drawn with its things at new places.
 * Every shot, drone and crew member is put in its place by `translate`.
 */
function countMoves(sampleMs) {
  let [places, lastPlaces, moves] = [0, 0, 0];
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const translate = Object.getOwnPropertyDescriptor(prototype, 'translate').value;
    prototype.translate = function (x, y) {
      if (this.canvas.isConnected !== false) places += x + y * Math.PI;
      translate.call(this, x, y);
    };
  }
  return new Promise((resolve) => {
    const frame = (start) => (now) => {
      if (places !== 0 && places !== lastPlaces) moves += 1;
      [places, lastPlaces] = [0, places || lastPlaces];
      if (now - start < sampleMs) requestAnimationFrame(frame(start));
      else resolve((moves * 1000) / (now - start));
    };
    requestAnimationFrame((now) => {
      [places, lastPlaces] = [0, places];
      requestAnimationFrame(frame(now));
    });
  });
}

async function sample(newPage, link, slowdown, count = countFrames, sampleMs = SAMPLE_MS) {
  const page = await newPage();
  if (link) {
    await page.goto(link, { waitUntil: 'networkidle' });
    await page.waitForSelector('canvas');
    if (link.includes('&t=')) await page.keyboard.press('Space');
  }
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.waitForTimeout(SETTLE_MS);
  return page.evaluate(count, sampleMs).finally(() => page.close());
}

/** Canvas paints a second, over the frame rate of an empty page. */
export async function smoothness(newPage, link, slowdown = 1) {
  const { frames } = await sample(newPage, null, slowdown);
  return medianOf(async () => (await sample(newPage, link, slowdown)).paints / frames);
}

/** `smoothness`, for a game of rounds. `move` clicks to start a movement that lasts at least `movingMs`, anew for each try. */
export async function smoothnessOfMoves(newPage, link, move, movingMs) {
  const { frames } = await sample(newPage, null, 1);
  const page = await newPage();
  await page.goto(link, { waitUntil: 'networkidle' });
  return medianOf(async () => {
    await page.waitForTimeout(SETTLE_MS);
    // Counted from the click itself, since the first frame of a movement is its dearest.
    const count = `window.counted = (${String(countFrames)})(${movingMs})`;
    await page.evaluate(`addEventListener('click', () => { ${count} }, { capture: true, once: true })`);
    await move(page);
    return (await page.evaluate(() => window.counted)).paints / frames;
  }).finally(() => page.close());
}

/** Frames a second in which things were drawn at new places. */
export function movingFrames(newPage, link, slowdown) {
  return sample(newPage, link, slowdown, countMoves, 2 * SAMPLE_MS);
}

/** All the JavaScript that the link fetches, in gzipped kilobytes. */
export async function scriptKilobytes(newPage, link) {
  const page = await newPage();
  const responses = [];
  page.on('response', (response) => response.url().endsWith('.js') && responses.push(response));
  await page.goto(link, { waitUntil: 'networkidle' });
  const bodies = await Promise.all(responses.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return bytes / 1000;
}

/** The heap after 50 restarts over the heap before them. Ten come first, to warm the compiler and the caches. */
export async function heapGrowth(newPage, link) {
  const page = await newPage();
  await page.goto(link, { waitUntil: 'networkidle' });
  const devtools = await page.context().newCDPSession(page);
  async function heapAfter(restarts) {
    for (let count = 0; count < restarts; count++) {
      await page.keyboard.press('Escape');
      // The first dialog has to fetch its code.
      await page.waitForFunction(() => {
        const restart = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Restart');
        restart?.click();
        return Boolean(restart);
      });
      await page.waitForTimeout(300);
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  const before = await heapAfter(10);
  return (await heapAfter(50).finally(() => page.close())) / before;
}
