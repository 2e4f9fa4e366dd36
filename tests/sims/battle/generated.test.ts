import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOGUE, MONSTERS, PARTY } from '../../../src/content/ground-content';
import { battleRulebook } from '../../../src/games/scenarios/battle-rulebook';
import { passive, random } from '../../../src/games/bots';
import { isOutcome } from '../../../src/kernel/contract';
import { entriesOf, lengthOf } from '../../../src/kernel/log';
import { startRun, statusOf, summaryOf } from '../../../src/kernel/run';
import { Field } from '../../../src/sims/battle/grid/field';
import { cellsPerRound } from '../../../src/sims/battle/grid/routes';
import { hasSight } from '../../../src/sims/battle/grid/sight';
import { lineUp } from '../../../src/sims/battle/setup/start';
import { playFor } from '../playing';
import { battleFaults } from './invariants';

const maps = fc
  .tuple(fc.integer({ min: 6, max: 14 }), fc.integer({ min: 4, max: 9 }))
  .chain(([width, height]) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...Array.from('............#~+')), minLength: width, maxLength: width }),
      { minLength: height, maxLength: height },
    ),
  );

const sideOf = (prefix) =>
  fc
    .array(fc.tuple(fc.constantFrom(...PARTY, ...MONSTERS), fc.subarray(CATALOGUE.items, { maxLength: 3 })), {
      minLength: 1,
      maxLength: 6,
    })
    .map((picks) =>
      picks.map(([{ threat: _threat, depth: _depth, ...fighter }, items], index) => ({
        ...fighter,
        id: `${prefix}${index}`,
        items,
      })),
    );

/** Where everyone is, and their health, going by the events alone. */
function fold(places, { kind, unit, target, to, health, units, at }) {
  if (kind === 'movement_complete' || kind === 'pushed') places.get(unit).at = to;
  if (health !== undefined) places.get(kind === 'hit' ? target : unit).health = health;
  if (kind === 'reinforcements_arrived') units.forEach((id, index) => (places.get(id).at = at[index]));
}

test('in any battle nobody overlaps or moves too far, it ends, and the events add up to the end', () => {
  const property = fc.property(
    maps,
    sideOf('p'),
    sideOf('e'),
    fc.constantFrom(passive, random),
    (map, party, enemies, bot) => {
      const run = startRun({ ...battleRulebook, setup: { lineup: lineUp('Test', map, party, enemies) } }, 'seed');
      const placesIn = () => new Map(run.state.units.map(({ id, at, health }) => [id, { at, health }]));
      const folded = placesIn();
      while (!isOutcome(statusOf(run))) {
        const allowed = new Map(run.state.units.map((unit) => [unit.id, cellsPerRound(unit)]));
        const seen = lengthOf(run.events);
        const events = entriesOf(playFor(run, 1, bot).events, seen).map(({ event }) => event);
        for (const event of events) fold(folded, event);
        const moves = events.filter(({ kind }) => kind === 'movement_complete');
        expect(
          moves.filter(
            ({ unit, from, to, distance }) =>
              distance > allowed.get(unit) || Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) > distance,
          ),
        ).toEqual([]);
        expect(battleFaults(summaryOf(run))).toEqual([]);
      }
      expect(folded).toEqual(placesIn());
      expect(run.t).toBeLessThan(500);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 150 });
});

test('sight is the same in both directions', () => {
  const body = fc.record({ at: fc.tuple(fc.nat(9), fc.nat(5)), size: fc.constantFrom('medium', 'medium', 'large') });
  const property = fc.property(maps, body, body, (map, a, b) => {
    const field = new Field({ map: map.map((row) => row.replaceAll('~', '#')), units: [] });
    expect(hasSight(field, a, b)).toBe(hasSight(field, b, a));
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});
