import { expect } from 'vitest';
import { openAnyFile } from '../../src/files/open';
import { exactReplay } from '../../src/files/replay/read';
import { replayText } from '../../src/files/replay/record';
import { firstDifference } from '../../src/files/replay/verify';
import { saveText } from '../../src/files/save';
import { loadGame } from '../../src/games/scenarios';
import { hashRun, startRun } from '../../src/kernel/run';

const open = (text) => openAnyFile({ name: 'written.json', bytes: new TextEncoder().encode(text) });

export async function beginWith(text, scenario, options, seed = 'a') {
  return startRun(await loadGame({ scenario, options, packs: [{ name: 'pack.json', text }] }), seed);
}

export async function expectSaveOpens(run) {
  expect(hashRun((await open(saveText(run))).run)).toBe(hashRun(run));
}

export async function expectReplayVerifies(run) {
  expect(firstDifference(exactReplay('written.json', (await open(replayText(run))).replay))).toBeNull();
}
