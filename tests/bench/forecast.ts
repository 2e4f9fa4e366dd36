import { countFrames } from './in-browser';
import { medianOf } from './measure';

const PAUSED_FIGHT = '?scenario=skirmish&seed=bench&paused=1';
const SAMPLE_MS = 1500;

/** Frames a second while the tries come in, over those of the same paused fight just before. */
async function responsiveness(newPage) {
  const page = await newPage();
  await page.goto(PAUSED_FIGHT, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Forecast' }).waitFor();
  const ratio = await medianOf(async () => {
    const idle = await page.evaluate(countFrames, SAMPLE_MS);
    await page.keyboard.press('Slash');
    await page.getByRole('row', { name: /^Attack.*%/ }).waitFor();
    const busy = await page.evaluate(countFrames, SAMPLE_MS);
    if (!(await page.getByRole('button', { name: 'Stop' }).isVisible()))
      throw new Error('The forecast ended too soon.');
    await page.keyboard.press('Slash');
    return busy.frames / idle.frames;
  });
  await page.close();
  return ratio;
}

export const forecastBenchmarks = [
  { name: 'forecast: frame rate while it runs, over idle', atLeast: 0.9, measure: responsiveness },
];
