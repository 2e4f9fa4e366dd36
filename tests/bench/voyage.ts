import { timesRealTime } from './measure';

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

export const voyageBenchmarks = [
  {
    name: 'voyage: headless under the veteran, × real time',
    atLeast: 1000,
    measure: () => timesRealTime({ scenario: 'voyage', options: {} }, 'veteran', 8),
  },
  { name: 'voyage: heap in its last third over its middle third', atMost: 1.1, measure: heapAcrossVoyage },
];
