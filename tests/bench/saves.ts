import { openFile } from '../../src/files/open';
import { saveText } from '../../src/files/save-text';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { isOutcome } from '../../src/kernel/contract';
import { range } from '../../src/kernel/lists';
import { entriesOf, logOf } from '../../src/kernel/log';
import { copyRun, startRun, statusOf, summaryOf } from '../../src/kernel/run';
import { medianOf } from './measure';
import { onTitle } from '../browser/fixtures';

const COMMANDS = 10_000;
const STRIDE_STEPS = 600;

/** The last ship fight of the veteran's voyage, with its commands repeated to the count of a busy player's. */
async function lateVoyage() {
  const game = await loadGame({ scenario: 'voyage', options: { difficulty: 'easy' } });
  const run = startRun(game, 'bench');
  let [earlier, late] = [null, null];
  while (!isOutcome(statusOf(run))) {
    play(run, { bot: game.veteran, until: run.t + STRIDE_STEPS });
    const isFighting = statusOf(run) === 'realtime' && summaryOf(run).encounterKind === 'ship';
    // A stride behind, so that the fight outlasts the measurement.
    if (isFighting && earlier) late = earlier;
    earlier = isFighting ? copyRun(run) : null;
  }
  const sent = entriesOf(late.commands);
  return { ...late, commands: logOf(range(COMMANDS).map((index) => sent[index % sent.length])) };
}

/** Runs in the page: the time from a save falling due until it is in the browser's hands. */
function timeAutosave() {
  const { prototype } = IDBTransaction;
  const commit = Object.getOwnPropertyDescriptor(prototype, 'commit').value;
  return new Promise((resolve) => {
    const start = performance.now();
    prototype.commit = function () {
      prototype.commit = commit;
      this.commit();
      resolve(performance.now() - start);
    };
    window.dispatchEvent(new Event('blur'));
  });
}

async function autosaveMilliseconds(newPage) {
  const buffer = Buffer.from(saveText(await lateVoyage()));
  const page = await newPage();
  await page.goto('/');
  await onTitle(page, 'Open a file');
  await page.getByLabel('File to open').setInputFiles({ name: 'late.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  return medianOf(async () => {
    await page.waitForTimeout(400);
    return page.evaluate(timeAutosave);
  }).finally(() => page.close());
}

/** In processor time, which counts the collector's threads and leaves out whatever else the machine is doing. */
async function openingGrowth() {
  const late = await lateVoyage();
  const sent = entriesOf(late.commands);
  const costToOpen = (times) => {
    const bytes = Buffer.from(saveText({ ...late, commands: logOf(sent.flatMap((one) => Array(times).fill(one))) }));
    return medianOf(async () => {
      const start = process.cpuUsage();
      await openFile({ name: 'late.json', bytes });
      const { user, system } = process.cpuUsage(start);
      return user + system;
    });
  };
  return (await costToOpen(20)) / (await costToOpen(2));
}

export const saveBenchmarks = [
  { name: 'opening a save: 200,000 commands, times the cost of 20,000', atMost: 15, measure: openingGrowth },
  { name: 'autosave: a late voyage, ms on the main thread', atMost: 8, measure: autosaveMilliseconds },
];
