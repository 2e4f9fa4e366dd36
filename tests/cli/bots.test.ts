import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { coldwake, scratchFile } from './coldwake';

const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/modding/bots.md', 'utf8'));
let written = 0;
const run = (source, flags = '') =>
  coldwake(`run classic --seed a --json${flags} --bot`, scratchFile(`bot-${written++}.mjs`, source));

test("the guide's bot wins the classic duel, and moves power when it is hurt", async () => {
  expect((await run(example)).last.outcome).toBe('victory');
  const pressed = await run(example, ' --option enemyInterval=1');
  expect(pressed.last.summary.player.power.shields).toBe(4);
  expect(pressed.records.filter(({ kind }) => kind === 'refused')).toEqual([]);
});

test('a bot cannot reach the game through what it is shown', async () => {
  const vandal = 'export default ({ summary, choices }) => { summary.player.hull = 0; choices.length = 0; }';
  expect((await run(vandal)).last.hash).toBe((await run('export default () => []')).last.hash);
});

test.each([
  [
    'export default ({ t }) => {\n if (t === 7) throw new RangeError("lost"); }',
    'at t 7 the bot threw RangeError: lost',
  ],
  ['export default () => "fire"', "returned 'fire', which is not a list of commands"],
  ['export default async () => []', 'returned a promise'],
  ['export default () => [{ kind: "warp" }]', 'its "kind" is unknown'],
  ['export default () => [null]', 'returned null, which is not a command'],
  ['export default () => [{ kind: "power", system: "weapons", level: "4" }]', 'level must be a number'],
  ['export default () => [{ kind: "volley", now: true }]', 'it has no field "now"'],
  ['export const bot = () => []', 'its default export is not a function'],
  ['export default (', 'the bot did not load'],
])('%s is explained', async (source, cause) => {
  const { status, errors } = await run(source);
  expect([status, errors]).toEqual([2, [expect.stringContaining(cause)]]);
});

test('a missing module is named', async () => {
  expect((await coldwake('run classic --bot ./absent.mjs')).errors).toEqual([expect.stringContaining('./absent.mjs')]);
});

test('a bot that follows its advice plays as the veteran does, and cannot spoil the advice', async () => {
  const spoiler = scratchFile('advised.mjs', 'export default (view) => (view.advice.splice(0), view.advice);');
  const played = async (bot) => (await coldwake('run skirmish --seed a --json --until 900 --bot', bot)).last.hash;
  expect(await played(spoiler)).toBe(await played('veteran'));
  expect(await played(spoiler)).not.toBe(await played('passive'));
});

test('rote sets its power once, aims only at Weapons, and plays only the games that have it', async () => {
  const { last } = await coldwake('run skirmish --seed a --json --until 1800 --bot rote');
  expect(last.summary.player.weapons.map(({ target }) => target)).toEqual(['weapons', 'weapons', 'weapons']);
  expect(last.summary.player.stepsSincePowerMoved).toBe(1800);
  expect((await coldwake('run hockey --bot rote')).errors).toEqual([expect.stringContaining('unknown bot "rote"')]);
});
