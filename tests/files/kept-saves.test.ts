// Real saves from each release, which must open in every later one. Add to them, and never make them again.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openFile } from '../../src/files/open';
import { saveText } from '../../src/files/save-text';
import { play, resultOf } from '../../src/games/play';
import { hashRun, summaryOf } from '../../src/kernel/run';
import { fixture } from '../packs/guide';
import { holdingsOf } from './holdings';

const FOLDER = 'tests/fixtures/saves';
/** What each held, as the release that made it reported. */
const HELD = fixture('saves-held');

const open = async (bytes) => (await openFile({ name: 'save', bytes })).run;

test.each(readdirSync(FOLDER))('%s opens with all that it held, and plays to an end', async (name) => {
  const run = await open(readFileSync(`${FOLDER}/${name}`));
  expect({ t: run.t, ...holdingsOf(summaryOf(run)) }).toEqual(HELD[name]);
  expect(hashRun(await open(Buffer.from(saveText(run))))).toBe(hashRun(run));

  // The veteran would fly each voyage for many minutes more. Left alone, the ship meets its end soon.
  const bot = run.game.recipe.scenario === 'voyage' ? () => [] : run.game.veteran;
  play(run, { bot: run.game.veteran, until: run.t + 300 });
  expect(resultOf(play(run, { bot })).outcome).not.toBe('unfinished');
});

test.each([
  ['"learning":1.5', '"learning":2'],
  ['"hazard":"none"', '"hazard":"nebula"'],
])('a save in a ship fight, with %s damaged, is not made whole by its migration', async (was, damaged) => {
  const save = JSON.parse(gunzipSync(readFileSync(`${FOLDER}/v1-voyage-at-ship.json.gz`)).toString());
  const state = JSON.parse(JSON.stringify(save.state).replaceAll(was, damaged));
  await expect(open(Buffer.from(JSON.stringify({ ...save, state })))).rejects.toThrow('does not match the state');
});
