import { expect, test } from 'vitest';
import { everythingWith } from '../../src/content/packs/everything';
import { coldwake, scratchFile } from '../cli/coldwake';
import { fixture, GUIDE, GUIDE_TEXT, packText } from './guide';

const BASE = everythingWith([]);
const base = (kind, id) => BASE[kind].find((entry) => entry.id === id);
const { weapons } = GUIDE;
const [ship] = GUIDE.ships;
const firsts = BASE.sectors.filter(({ numbers }) => numbers.includes(1));
const quest = BASE.events.find(({ where }) => where === 'quest');

test.each([
  [{ ships: [ship] }, /line \d+, ships\[0\]\.weapons\[0\]: unknown weapon "spoon_thrower"\. Did you mean/],
  [{ events: GUIDE.events }, /events\[0\]\.choices\[0\]\.results\[0\]\.effects\.weapon: unknown weapon/],
  [{ weapons: [...weapons, ...weapons] }, /weapons\[1\]\.id: the id "spoon_thrower" is used twice/],
  [{ wepons: [] }, /unknown key "wepons"\. Did you mean "weapons"/],
  [{ version: 3, novelty: [] }, /version: 3 is from a newer Coldwake/],
  [{ items: [{ slot: 'armor' }] }, /items\[0\]\.id: is missing/],
  [{ weapons: [{ ...weapons[0], id: 'any' }] }, /one at random/],
  [{ weapons, ships: [{ ...ship, crew: [] }] }, /ships\[0\]\.crew: a player's ship needs a crew/],
  [
    { weapons: [BASE.weapons[0], { ...base('weapons', 'pea_shooter'), draw: 4 }] },
    /weapons\[1\]: replacing "pea_shooter" breaks the base entry "\w+" in enemies: .* draws 4/,
  ],
  [
    { sectors: firsts.map((sector) => ({ ...sector, numbers: [2] })) },
    /sectors\[0\]: .* no sector is left to be number 1/,
  ],
  [{ enemies: [{ ...base('enemies', 'moth'), sectors: ['the_hsh'] }] }, /sectors\[0\]: .*Did you mean "the_hush"/],
  [{ enemies: [{ ...base('enemies', 'moth'), weaponPools: [['awl_lazer']] }] }, /line \d+.*Did you mean "awl_laser"/],
  [{ sectors: [{ ...BASE.sectors[0], species: 'humen' }] }, /Did you mean "human"/],
  [{ monsters: BASE.monsters.map((monster) => ({ ...monster, depth: 2 })) }, /no monster is left to be met at depth 1/],
  [{ events: [{ ...quest, where: 'beacon' }] }, /events\[0\]: replacing .* must have "where": "quest"/],
  [{ items: [{ id: 'hull_cutter', slot: 'armor' }] }, /items\[0\]: replacing "hull_cutter" breaks/],
  [{ scenarios: [{ ...fixture('hockey'), id: 'x', home: 'nobody' }] }, /scenarios\[0\]\.home: unknown team/],
  [{ scenarios: [{ ...fixture('hockey'), id: 'voyage' }] }, /"voyage" cannot be replaced/],
])('mistake %# is named, and stops any command', async (contents, message) => {
  const pack = scratchFile('bad.json', packText(contents));
  for (const words of ['check', 'run classic --pack', 'list teams --pack']) {
    const { status, errors } = await coldwake(words, pack);
    expect({ status, errors }).toEqual({ status: 2, errors: [expect.stringMatching(message)] });
    expect(errors[0]).toContain('bad.json, line');
  }
});

test('a clash names both packs', async () => {
  const [first, second] = [scratchFile('a.json', GUIDE_TEXT), scratchFile('b.json', packText({ weapons }))];
  const { errors } = await coldwake('list --pack', first, '--pack', second);
  expect(errors[0]).toMatch(
    /b\.json, line 6, weapons\[0\]\.id: "spoon_thrower" clashes with weapons\[0\] in .*a\.json/,
  );
});

test('a pack may build on another, in either order', async () => {
  const [hull, gun] = [
    scratchFile('a.json', packText({ ships: [ship] })),
    scratchFile('b.json', packText({ weapons })),
  ];
  expect((await coldwake('check', hull, '--pack', gun)).text).toContain('a valid coldwake-pack');
  expect((await coldwake('list ships --pack', hull, '--pack', gun)).text).toContain('Magpie');
});

test('a pack given as the game is pointed to --pack', async () => {
  expect((await coldwake('run', scratchFile('a.json', GUIDE_TEXT))).errors[0]).toContain('add --pack');
});

test('a byte-order mark, CRLF and other letter case change nothing', async () => {
  const typed = `\uFEFF${GUIDE_TEXT}`
    .replaceAll('\n', '\r\n')
    .replaceAll(/"(weapons|spoon_thrower|coldwake-pack)"/g, (word) => word.toUpperCase());
  const play = async (text) =>
    (await coldwake('run spoons --seed a --json --until 900 --pack', scratchFile('a.json', text))).last.hash;
  expect(await play(typed)).toBe(await play(GUIDE_TEXT));
});
