import { withServer } from '../browser/site';
import { scriptKilobytes } from './in-browser';
import { medianOf, timesRealTime } from './measure';
import { releaseCommand } from './release';

const SAMPLE_EVERY_MS = 10_000;
const MOST_SAMPLES = 120;

/** The veteran flies a whole voyage on screen. The first third loads the code and fills the caches. */
async function heapAcrossVoyage(newPage) {
  const page = await newPage();
  await page.goto('?scenario=voyage&seed=bench-0&bot=veteran&speed=4');
  const devtools = await page.context().newCDPSession(page);
  const sizes = [];
  while (!(await page.getByRole('button', { name: 'New voyage' }).isVisible())) {
    if (sizes.length > MOST_SAMPLES) throw new Error(`The voyage stalled: ${await page.locator('body').innerText()}`);
    await page.waitForTimeout(SAMPLE_EVERY_MS);
    await devtools.send('HeapProfiler.collectGarbage');
    sizes.push((await devtools.send('Runtime.getHeapUsage')).usedSize);
  }
  await page.close();
  const third = Math.floor(sizes.length / 3);
  return Math.max(...sizes.slice(-third)) / Math.max(...sizes.slice(third, -third));
}

/** Runs in the page. From the next click until the frame that shows the scene's sky, ships and faces is done. */
function watchForScene() {
  // A canvas has no width of its own until it is painted.
  const isDrawn = () =>
    document.querySelector('[data-arriving]') && !document.querySelector('main canvas:not([width])');
  window.msToScene = new Promise((resolve) => {
    const check = (start) =>
      requestAnimationFrame(() => setTimeout(() => (isDrawn() ? resolve(performance.now() - start) : check(start))));
    addEventListener('click', () => check(performance.now()), { capture: true, once: true });
  });
}

/** The first jump of a voyage, when nothing of a scene has been drawn before. */
function msToDrawScene(newPage) {
  return medianOf(async (attempt) => {
    const page = await newPage();
    await page.goto(`?scenario=voyage&seed=bench-${attempt}`, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'in range' }).first().click();
    await page.evaluate(watchForScene);
    await page.getByRole('button', { name: 'Jump · 1 fuel' }).click();
    return page.evaluate(() => window.msToScene).finally(() => page.close());
  });
}

function kilobytesOverRelease(newPage) {
  const link = '?scenario=voyage&seed=bench';
  return withServer(releaseCommand(), async (release) => {
    const released = await scriptKilobytes(newPage, new URL(link, release).href);
    console.error(`  ${released.toFixed(0)} kB in the release`);
    return (await scriptKilobytes(newPage, link)) - released;
  });
}

export const voyageBenchmarks = [
  {
    name: "voyage: its first screen's JavaScript over the release's, kB gzipped",
    atMost: 250,
    measure: kilobytesOverRelease,
  },
  {
    name: 'voyage: headless under the veteran, × real time',
    atLeast: 1000,
    measure: () => timesRealTime({ scenario: 'voyage', options: {} }, 'veteran', 8),
  },
  { name: 'voyage: heap in its last third over its middle third', atMost: 1.1, measure: heapAcrossVoyage },
  { name: 'voyage: from a jump until its scene is drawn, ms', atMost: 100, measure: msToDrawScene },
];
