import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openAnyFile } from '../../src/files/open';
import { playHashOf, playHashOfRun } from '../../src/files/play-hash';
import { replayText } from '../../src/files/replay/record';
import { firstDifference } from '../../src/files/replay/verify';
import { stampOf } from '../../src/files/rules-stamp';
import { saveText } from '../../src/files/save-text';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { entriesOf } from '../../src/kernel/log';
import { startRun } from '../../src/kernel/run';
import { packText } from '../packs/guide';
import { reworded } from './reworded';

test.each([
  ['skirmish', 1500],
  ['boarding', 6],
  ['derelict', 30],
  ['hockey', 600],
  ['tutorial', 600],
  ['voyage', 9000],
])('%s has the same hashes, and plays the same, in other words and colours', async (scenario, until) => {
  const game = await loadGame({ scenario, options: {} });
  const other = { ...game, setup: reworded(game.setup) };
  expect(other.setup).not.toEqual(game.setup);
  const [ours, theirs] = [game, other].map((each) => {
    const run = play(startRun(each, 'a'), { bot: game.veteran, until });
    return [stampOf(each), playHashOfRun(run), playHashOf(entriesOf(run.events))];
  });
  expect(theirs).toEqual(ours);
});

test('every number of a setup, but for its looks, changes the hash', async () => {
  const { setup } = await loadGame({ scenario: 'skirmish', options: { ship: 'apiary' } });
  const copy = JSON.parse(JSON.stringify(setup));
  const ignored = new Set();
  const tryEach = (object, path) => {
    for (const [key, part] of Object.entries(object)) {
      if (typeof part === 'object' && part !== null) tryEach(part, [...path, key]);
      if (typeof part !== 'number') continue;
      object[key] = part + 1;
      if (playHashOf(copy) === playHashOf(setup)) ignored.add([...path, key].join('.'));
      object[key] = part;
    }
  };
  tryEach(copy, []);
  expect([...ignored]).toEqual(['player.look.engines', 'enemy.look.engines']);
});

describe("a voyage whose pack's sectors have changed since", async () => {
  const sectors = JSON.parse(readFileSync('src/content/base/sectors/sectors.json', 'utf8'));
  const packWith = (change) => ({
    name: 'pack',
    text: packText({ sectors: sectors.map((each) => ({ ...each, ...change })) }),
  });
  const game = await loadGame({ scenario: 'voyage', options: {}, packs: [packWith({})] });
  const run = play(startRun(game, 'a'), { bot: game.veteran, until: 600 });
  const reopen = (text, change) => {
    const file = JSON.parse(text);
    file.game.packs = [packWith(change)];
    return openAnyFile({ name: 'file', bytes: Buffer.from(JSON.stringify(file)) });
  };

  test('keeps its history and its replay, if only words changed', async () => {
    const words = { name: 'Elsewhere', description: 'Other, words.' };
    expect((await reopen(saveText(run), words)).run).not.toHaveProperty('origin');
    const { replay } = await reopen(replayText(run), words);
    expect([replay.otherRules, firstDifference(replay)]).toEqual([null, null]);
  });

  test('is from other rules, if a figure changed', async () => {
    const figure = { hazardPercent: 1 };
    expect((await reopen(saveText(run), figure)).run.origin.t).toBe(600);
    expect((await reopen(replayText(run), figure)).replay.otherRules).toMatch(/content/);
  });
});
