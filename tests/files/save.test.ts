import { expect, test } from 'vitest';
import { migrated, newestVersion } from '../../src/files/migrations';
import { openFile } from '../../src/files/open';
import { saveText } from '../../src/files/save-text';
import { random } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { entriesOf } from '../../src/kernel/log';
import { copyRun, hashRun, startRun } from '../../src/kernel/run';

const game = await loadGame({ scenario: 'skirmish', options: {} });
const playTo = (run, until) => play(copyRun(run), { bot: random, until });
const reopen = async (text) => (await openFile({ name: 'save', bytes: new TextEncoder().encode(text) })).run;

test('a save under the same numbers replays from its seed', async () => {
  expect(await reopen(saveText(playTo(startRun(game, 'a'), 100)))).not.toHaveProperty('origin');
});

test.each([{ contentHash: 'older' }, { rulesVersion: 0 }])(
  'a save with %o replays from where it opened',
  async (old) => {
    const before = playTo(startRun(game, 'a'), 200);
    const opened = await reopen(JSON.stringify({ ...JSON.parse(saveText(before)), ...old }));
    const later = await reopen(saveText(play(opened, { bot: random, until: 500 })));
    const { commandsBefore, ...moment } = later.origin;
    expect([moment.t, hashRun(moment)]).toEqual([200, hashRun(before)]);

    const commands = entriesOf(later.commands, commandsBefore);
    expect(hashRun(play({ ...before, ...moment }, { bot: () => [], commands, until: 500 }))).toBe(hashRun(later));
  },
);

test('migrations run in order, from the version that a record names', () => {
  const migrations = ['b', 'c'].map((letter) => (record) => ({ ...record, trail: record.trail + letter }));
  expect(newestVersion(migrations)).toBe(3);
  expect([1, 2, 3, 4].map((version) => migrated({ version, trail: 'a' }, migrations))).toEqual([
    { version: 3, trail: 'abc' },
    { version: 3, trail: 'ac' },
    { version: 3, trail: 'a' },
    { version: 4, trail: 'a' },
  ]);
});
