import fc from 'fast-check';
import { expect, test } from 'vitest';
import { random } from '../../src/games/bots';
import { hashOf } from '../../src/kernel/hash';
import { coldwake, scratchFile } from '../cli/coldwake';
import { eventsOf, playFor } from '../sims/playing';
import { packText } from './guide';
import { oddPack } from './odd-packs';
import { beginWith, expectReplayVerifies, expectSaveOpens } from './reopening';

/** For a longer search: `ODD_PACKS=1000 npx vitest run tests/packs/generated.test.ts`. The count is also the seed. */
const PACKS = Number(process.env.ODD_PACKS ?? 15);
const STEPS = { skirmish: 900, voyage: 4500 };
const PROLOGUES = ['played', 'played,luke_recruited,waylaid_julius_recruited,tall_edgtheow_recruited'];

function expectStateReadsBack({ game, state }) {
  expect(hashOf(game.stateSchema.parse(state))).toBe(hashOf(state));
}

/** The browser saves at any scene, so the state must read back at each. Opening a whole save is dearer, and done once. */
async function playAndReopen(run, steps) {
  let last;
  playFor(run, steps, (view) => {
    if (run.state.scene !== last) expectStateReadsBack(run);
    last = run.state.scene;
    return random(view);
  });
  await expectSaveOpens(run);
  await expectReplayVerifies(run);
}

test(
  'whatever check accepts plays under random, and its saves and replays open again',
  async () => {
    const met = { accepted: 0, event: 0, recruit: 0, ship: 0, tactics: 0, derelict: 0, crowded: 0 };
    const property = fc.asyncProperty(
      oddPack,
      fc.constantFrom(...PROLOGUES),
      fc.nat(),
      async (pack, prologue, seed) => {
        const text = packText(pack);
        if ((await coldwake('check', scratchFile('odd-pack.json', text))).status !== 0) return;
        await playAndReopen(
          await beginWith(text, 'skirmish', { ship: 'odd', enemy: 'odd' }, `${seed}`),
          STEPS.skirmish,
        );
        const voyage = await beginWith(text, 'voyage', { ship: 'odd', prologue }, `${seed}`);
        const isCrowded = voyage.state.crew.length > pack.ships[0].plan[0].length / 2;
        await playAndReopen(voyage, STEPS.voyage);

        const encounters = new Set(eventsOf(voyage, 'encounter_started').map(({ encounter }) => encounter));
        met.accepted += 1;
        met.event += Number(voyage.state.seen.some((id) => id.startsWith('odd_')));
        met.recruit += Number(eventsOf(voyage, 'crew_joined').length > 0);
        met.crowded += Number(isCrowded && encounters.has('ship'));
        for (const kind of ['ship', 'tactics', 'derelict']) met[kind] += Number(encounters.has(kind));
      },
    );
    await fc.assert(property, { seed: PACKS, numRuns: PACKS, endOnFailure: true });

    expect(met.accepted).toBeGreaterThan(PACKS * 0.6);
    expect(met.event).toBeGreaterThan(PACKS * 0.4);
    expect(Object.keys(met).filter((kind) => met[kind] === 0)).toEqual([]);
  },
  PACKS * 15_000,
);
