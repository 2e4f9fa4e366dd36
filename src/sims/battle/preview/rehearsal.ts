// The coming round, played by the rules on copies of what the player can see.
import { itemAt } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { Field, type FieldState } from '../grid/field';
import type { Action, Attempt, BattleContext, BattleEvent, Cell } from '../schema';
import { standIn } from '../stand-in';
import { makeMoves, takeActions } from '../step';
import { everyWay, FixedRolls } from './rolls';

/** Units times copies played. It keeps a preview to a few milliseconds, however big the battle. */
const MOST_WORK = { moves: 400, actions: 2000 };

/** By unit id, in place of the orders that stand. */
export type Orders = ReadonlyMap<string, Action>;

export type Happening = BattleEvent | ({ kind: 'attempt'; health: number } & Attempt);

/** One way that the round can go. */
export interface Rehearsal {
  moves: Happening[];
  actions: Happening[];
}

function copyOf({ map, rules, weather, fires, units }: FieldState, orders?: Orders): Field {
  const copies = units.map((unit) => standIn(unit, orders?.get(unit.id) ?? unit.order));
  return new Field({ map, rules, weather, fires, units: copies });
}

/** By unit id, if every parting blow that can miss does. */
export function placesAfterMoves(scene: FieldState, orders?: Orders): Map<string, Cell> {
  const field = copyOf(scene, orders);
  makeMoves(field, { random: new FixedRolls(() => false), emit: () => undefined });
  return new Map(field.scene.units.map(({ id, at }) => [id, at]));
}

/** `ways` begins with the one in which every blow hits. `spared` is the moves as `placesAfterMoves` has them. */
export function rehearse(scene: FieldState, orders?: Orders): { ways: Rehearsal[]; spared: Happening[] } {
  const move = (random: Random) => {
    const field = copyOf(scene, orders);
    const moves: Happening[] = [];
    return { moved: field.scene, moves, turns: makeMoves(field, recording(field, random, moves)) };
  };
  const size = scene.units.filter(({ status }) => status === 'active').length;
  const openings = everyWay(MOST_WORK.moves / size, move);
  const ways = openings.flatMap(({ moved, moves, turns }) =>
    everyWay(MOST_WORK.actions / size / openings.length, (random) => {
      const field = copyOf(moved);
      const actions: Happening[] = [];
      takeActions(field, turns, recording(field, random, actions));
      return { moves, actions };
    }),
  );
  const spared = openings.length === 1 ? itemAt(openings, 0) : move(new FixedRolls(() => false));
  return { ways, spared: spared.moves };
}

function recording(field: Field, random: Random, record: Happening[]): BattleContext {
  return {
    random,
    emit: (event) => record.push(event),
    onAttempt: (attempt) =>
      record.push({ kind: 'attempt', health: field.find(attempt.target)?.health ?? 0, ...attempt }),
  };
}
