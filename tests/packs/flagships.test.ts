import { expect, test } from 'vitest';
import { flagshipsWith } from '../../src/content/flagship-content';
import { coldwake, scratchFile } from '../cli/coldwake';
import { eventWith } from '../sims/voyage/aboard';
import { packText } from './guide';

const OWN = { ...flagshipsWith([])[0], id: 'short_temper', name: 'Short Temper' };
const [first, second] = OWN.phases;
const withPhase = (phase) => ({ flagships: [{ ...OWN, phases: [first, { ...second, ...phase }] }] });
const withDesign = (design) => withPhase({ design: { ...second.design, ...design } });
const withConsequence = (consequence) => ({
  events: [
    {
      ...eventWith({ results: [{ text: 'So.', effects: { flag: 'was_kind' } }] }),
      consequences: [{ flag: 'was_kind', deed: 'You were kind', ...consequence }],
    },
  ],
});

test('a pack adds a flagship, which is listed and can be named', async () => {
  const pack = scratchFile('own.json', packText({ flagships: [OWN] }));
  expect((await coldwake('check', pack)).status).toBe(0);
  expect(JSON.stringify(await coldwake('list flagships --pack', pack))).toMatch(/long_memory.*short_temper/);
  const played = await coldwake('run voyage --json --until 1 --option flagship=short_temper --pack', pack);
  expect(JSON.stringify(played)).toContain('Short Temper');
});

test.each([
  [withDesign({ gunRooms: ['fore_rak'] }), /line \d+, flagships\[0\]\.phases\[1\]\.design\.gunRooms\[0\].*"fore_rack"/],
  [withDesign({ weapons: ['twin_lazer', 'twin_laser'] }), /design\.weapons\[0\].*Did you mean "twin_laser"/],
  [withDesign({ weapons: ['twin_laser'] }), /gunRooms\[1\]: .* has no weapon to house/],
  [withPhase({ script: second.script.slice(0, 2) }), /phases\[1\]\.script: needs a "surge"/],
  [withConsequence({ flag: 'was_knd', epilogue: 'So.' }), /consequences\[0\]\.flag: .*Did you mean "was_kind"/],
  [withConsequence({}), /consequences\[0\]: does nothing/],
  [withConsequence({ lastFight: { text: 'So.', hull: 0 } }), /lastFight: changes nothing/],
  [withConsequence({ lastFight: { text: 'So.', ally: { name: 'Al', species: 'humen' } } }), /Did you mean "human"/],
])('mistake %# is named', async (contents, message) => {
  const { status, errors } = await coldwake('check', scratchFile('bad.json', packText(contents)));
  expect({ status, errors }).toEqual({ status: 2, errors: [expect.stringMatching(message)] });
});
