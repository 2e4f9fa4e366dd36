import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { everythingWith } from '../../src/content/packs/everything';
import { KINDS } from '../../src/content/packs/schema';
import { loadGame } from '../../src/games/scenarios';
import { startRun, summaryOf } from '../../src/kernel/run';
import { coldwake, scratch, scratchFile } from '../cli/coldwake';
import { order } from '../sims/playing';
import { fixture, GUIDE, GUIDE_TEXT, packText } from './guide';

const BASE = everythingWith([]);
const tinkers = scratchFile('tinkers.json', GUIDE_TEXT);

test("the guide's ship wins the guide's fight with the guide's weapon", async () => {
  const { last } = await coldwake('run spoons --bot veteran --seed a --json --pack', tinkers);
  expect(last).toMatchObject({ outcome: 'victory', summary: { player: { name: 'Magpie' } } });
  expect(last.summary.player.weapons[0]).toMatchObject({ id: 'spoon_thrower' });
});

test("the guide's event sells the guide's weapon", async () => {
  const run = startRun(
    await loadGame({ scenario: 'voyage', options: {}, packs: [{ name: 't', text: GUIDE_TEXT }] }),
    'a',
  );
  run.state.scene = { kind: 'story', id: 'tinkers_barge' };
  const after = order(run, { kind: 'choose', choice: 0 });
  expect(after.state.ship.cargo).toEqual([{ mount: 'weapon', id: 'spoon_thrower' }]);
  expect(summaryOf(after).scrap).toBe(5);
});

test('lists show what a pack adds after the base entries, and what it replaces in their place', async () => {
  const pack = scratchFile('louder.json', packText({ weapons: [{ ...BASE.weapons[0], name: 'Louder' }] }));
  const { records } = await coldwake('list weapons --json --pack', tinkers, '--pack', pack);
  expect(records.map(({ name }) => name)).toEqual([
    'Louder',
    ...BASE.weapons.slice(1).map(({ name }) => name),
    'Spoon Thrower',
  ]);
  expect((await coldwake('list --json --pack', tinkers)).last).toMatchObject({ id: 'spoons', name: 'Spoons at dawn' });
});

test('the base content passes as a pack, and plays the same', async () => {
  const pack = scratchFile('base.json', packText(BASE));
  for (const game of ['skirmish', 'boarding', 'derelict']) {
    const words = `run ${game} --bot veteran --seed a --json`;
    expect((await coldwake(`${words} --pack`, pack)).last).toEqual((await coldwake(words)).last);
  }
});

test('a save carries its packs, without their folders, and takes no others', async () => {
  const [words, save] = ['run voyage --option ship=magpie --bot veteran --seed a --json', `${scratch}/save.json`];
  await coldwake(`${words} --until 500 --pack`, tinkers, '--save', save);
  const whole = await coldwake(`${words} --until 4000 --pack`, tinkers);
  expect((await coldwake('run --bot veteran --json --until 4000', save)).last.hash).toBe(whole.last.hash);
  expect(readFileSync(save, 'utf8')).not.toContain(scratch);
  const unused = scratchFile('unused.json', packText({}));
  expect((await coldwake('run --until 600', save, '--pack', unused)).errors).toEqual([]);
  const other = scratchFile('other.json', packText({ augments: [{ id: 'charm', name: 'Charm', price: 5 }] }));
  expect((await coldwake('run', save, '--pack', other)).errors[0]).toContain('a save keeps its packs');
});

test.each(['tactics', 'derelict', 'hockey'])('a %s file plays the same from inside a pack', async (kind) => {
  const pack = scratchFile('own.json', packText({ scenarios: [{ ...fixture(kind), id: 'mine' }] }));
  const flags = '--bot veteran --seed a --json --until 600';
  const alone = await coldwake(`run tests/fixtures/${kind}.json ${flags}`);
  expect((await coldwake(`run Mine ${flags} --pack`, pack)).last).toEqual(alone.last);
});

test('a replaced quick game is played, unless options ask for the base one', async () => {
  const pack = scratchFile('rink.json', packText({ scenarios: [{ ...fixture('hockey'), id: 'hockey' }] }));
  const homeOf = async (flags) => (await coldwake(`run hockey --json --until 1 ${flags}`, pack)).last.summary.home.name;
  expect(await homeOf('--pack')).toBe(fixture('hockey').home.name);
  expect(await homeOf(`--option home=${BASE.teams[3].id} --pack`)).toBe(BASE.teams[3].name);
});

test('"constructor" is an ordinary id, and a name may hold markup', async () => {
  const id = 'constructor';
  const lists = Object.fromEntries(KINDS.map((kind) => [kind, BASE[kind].slice(0, 1).map((one) => ({ ...one, id }))]));
  const crew = [
    { name: '<b>Bo</b>', species: id, room: 'pilot' },
    { name: id, species: id, room: 'weapons' },
  ];
  lists.ships = [{ ...GUIDE.ships[0], id, weapons: [id, id], crew }];
  lists.monsters[0] = { ...lists.monsters[0], abilities: [id], items: [id], depth: 1 };
  const units = ['player', 'enemy'].map((side, index) => ({ id: [id, '__proto__'][index], side, monster: id }));
  lists.scenarios = [{ id, kind: 'tactics', units }];
  const [pack, save] = [scratchFile('odd.json', packText(lists)), `${scratch}/odd-save.json`];
  const games = [id, `skirmish --option ship=${id} --option enemy=${id}`, `voyage --option ship=${id}`, 'derelict'];
  for (const game of [...games, `hockey --option home=${id}`]) {
    const played = await coldwake(`run ${game} --bot veteran --seed a --until 3000 --pack`, pack, '--save', save);
    expect([...played.errors, ...(await coldwake('check', save)).errors]).toEqual([]);
  }
});
