import { noteContexts } from '../browser/contexts';
import { onTitle } from '../browser/fixtures';
import { TITLE } from '../title-controls';

/** Long enough for a screen's entrance to end, and for each idle pose to have been painted once. */
const SETTLE_MS = 3000;
const SAMPLE_MS = 2000;

const FIGHT = '?scenario=skirmish&enemy=closing_time&seed=readme&bot=veteran&t=1676';
const BATTLE = '?scenario=boarding&depth=8&seed=c&t=3';
const DERELICT = '?scenario=derelict&depth=5&seed=a&t=40';
const MATCH = '?scenario=hockey&seed=a&rules=league&t=3050';
const MAP = 'saves/v1-voyage-at-map.json.gz';

/** A link, or a released file. */
const SCREENS = {
  'the title': '?',
  'the hangar': '?setup=voyage',
  'the map': MAP,
  'an event': 'saves/v1-voyage-at-story.json.gz',
  'a store': 'saves/v1-voyage-at-store.json.gz',
  'a paused fight': FIGHT,
  'a paused duel': '?scenario=classic&seed=readme&enemyInterval=1&t=700',
  'a waiting battle': BATTLE,
  Onmaa: '?scenario=onmaa&seed=a&t=8',
  'a paused derelict': DERELICT,
  'a paused match': MATCH,
  "the prologue's map": 'saves/v1-prologue-map.json.gz',
  "the prologue's flight": 'saves/v1-prologue-flight.json.gz',
  'an ending': 'saves/v1-voyage-at-ended.json.gz',
  // The duel's rules never change, so its released replay always plays.
  'a paused replay': 'replays/v1-classic.json.gz',
};

async function openAtRest(newPage, source, reducedMotion = 'no-preference') {
  const page = await newPage();
  await page.emulateMedia({ reducedMotion });
  const isLink = source.startsWith('?');
  await page.goto(isLink ? source : '?');
  if (!isLink) {
    const open = await onTitle(page, 'Open a file');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open.click()]);
    await chooser.setFiles(`tests/fixtures/${source}`);
    await page.locator(TITLE).waitFor({ state: 'hidden' });
    await page.mouse.move(0, 0);
  }
  await page.getByRole('button').first().waitFor();
  await page.waitForLoadState('networkidle');
  if (source.startsWith('replays/')) await page.getByRole('button', { name: 'Pause the replay' }).click();
  await page.waitForTimeout(SETTLE_MS);
  return page;
}

/** By the thread's own CPU time, which leaves out what other programs take. */
async function mainThreadPercent(newPage, source) {
  const page = await openAtRest(newPage, source);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  async function clocks() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  const before = await clocks();
  await page.waitForTimeout(SAMPLE_MS);
  const after = await clocks();
  await page.close();
  return (100 * (after.ThreadTime - before.ThreadTime)) / (after.Timestamp - before.Timestamp);
}

/** Runs in the page. Counts the frames from the next input until its canvases look different. */
function watchForAnswer(input) {
  // Read through the page, an offscreen canvas lags behind what is on the screen.
  const hashOf = (pen) =>
    new Uint32Array(pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data.buffer).reduce(
      (hash, pixel) => (Math.imul(hash, 31) + pixel) | 0,
    );
  const look = () =>
    [...window.contexts]
      .filter(({ canvas }) => canvas.width > 0 && (!canvas.closest || canvas.closest('.konvajs-content')))
      .map(hashOf)
      .join();
  const before = look();
  window.framesToAnswer = new Promise((resolve) => {
    // This is called before the game's own frame, so it sees what the last frame drew.
    const check = (frames) => (frames === 60 || look() !== before ? resolve(frames) : waitFor(frames + 1));
    const waitFor = (frames) => requestAnimationFrame(() => check(frames));
    addEventListener(input, () => requestAnimationFrame(() => waitFor(1)), { capture: true, once: true });
  });
}

const pressing = (key) => ['keydown', (page) => page.keyboard.press(key)];
const FIRST_INPUTS = [
  [FIGHT, ...pressing('Space')],
  [MATCH, ...pressing('Space')],
  [MAP, ...pressing('ArrowRight')],
  [BATTLE, 'click', (page) => page.locator('[data-unit][aria-pressed=false]').first().dispatchEvent('click')],
];

/** Ambient life is off, so that the loop is fully asleep and only the input can change the picture. */
async function mostFramesToAnswer(newPage) {
  const counts = [];
  for (const [source, input, give] of FIRST_INPUTS) {
    const watched = async () => {
      const page = await newPage();
      await page.addInitScript(noteContexts);
      return page;
    };
    const page = await openAtRest(watched, source, 'reduce');
    await page.evaluate(watchForAnswer, input);
    await give(page);
    counts.push(await page.evaluate(() => window.framesToAnswer));
    await page.close();
  }
  return Math.max(...counts);
}

export const restBenchmarks = [
  ...Object.entries(SCREENS).map(([screen, source]) => ({
    name: `at rest: ${screen}, % of the main thread`,
    atMost: 5,
    measure: (newPage) => mainThreadPercent(newPage, source),
  })),
  { name: 'at rest: frames until the first input is answered', atMost: 1, measure: mostFramesToAnswer },
];
