// Keep boarders from the ship's systems until they are beaten or their time is up.
import { bestOf, sumOf } from '../../../kernel/lists';
import { counted } from '../../../kernel/words';
import { suffers } from '../../crew/sheet';
import { breakToward } from '../ai/breaking-in';
import type { Field, FieldState } from '../grid/field';
import { distance, point } from '../grid/geometry';
import { leaveField } from '../round/movement';
import type { Cell, DeckArea, ObjectiveOf, Unit } from '../schema';
import { blowsLeft } from '../things/table';
import type { ObjectiveRule } from './rule';
import { decided } from './team';

type Repel = ObjectiveOf<'repel'>;

/** For the veteran: each blow that a console will still take, and its not being wrecked. */
const WORTH = { blow: 30, standing: 90 };

export const repel: ObjectiveRule<Repel> = {
  title: 'Repel boarders',
  isAtHome: true,
  goal: ({ losses }) =>
    `Beat them or outlast them. If they wreck ${counted(losses, 'console')}, they leave with your scrap. What they wreck is broken in the next ship fight.`,
  progress: (objective, scene) => `${wreckedRooms(objective, scene).length} of ${objective.losses} wrecked`,
  leastRounds: () => 1,
  walledOff: 'there is no way to the boarders.',
  settle(objective, field, round, context) {
    const boarders = field.active('enemy');
    const isLost = wreckedRooms(objective, field.scene).length >= objective.losses;
    if (!isLost && boarders.length > 0 && round < objective.rounds) return objective;
    for (const boarder of boarders) leaveField(field, boarder, context);
    if (isLost) return decided(objective, 'failed', 'The boarders have done their harm, and leave.', context);
    const news = boarders.length > 0 ? 'The boarders are out of time, and leave.' : 'The ship is clear.';
    return decided(objective, 'met', news, context);
  },
  errand(objective, field, unit) {
    const at = unit.side === 'enemy' ? markOf(objective, field, unit) : undefined;
    if (!at) return undefined;
    if (distance(unit, point(at)) <= 1) return { action: 'use', deed: 'wreck', at: [at[0], at[1]] };
    return suffers(unit, 'root') ? undefined : breakToward(field, unit, [point(at)]);
  },
  worth: (objective, { scene }) =>
    sumOf(consolesLeft(objective, scene), (at) => WORTH.standing + WORTH.blow * blowsAt(scene, at)),
};

export function wreckedRooms({ rooms }: Repel, scene: Pick<FieldState, 'map'>): DeckArea[] {
  return rooms.filter((room) => room.console && blowsAt(scene, room.console) === 0);
}

function blowsAt({ map }: Pick<FieldState, 'map'>, [x, y]: Cell): number {
  return blowsLeft(map[y]?.[x] ?? '');
}

function consolesLeft({ rooms }: Repel, scene: FieldState): Cell[] {
  return rooms.flatMap((room) => (room.console && blowsAt(scene, room.console) > 0 ? [room.console] : []));
}

/** Each console is left to one boarder, the nearest pairs first. The rest fight. */
function markOf(objective: Repel, field: Field, unit: Unit): Cell | undefined {
  let pairs = consolesLeft(objective, field.scene).flatMap((at) =>
    field.active('enemy').map((boarder) => ({ at, boarder })),
  );
  while (pairs.length > 0) {
    const nearest = bestOf(pairs, ({ at, boarder }) => -distance(boarder, point(at)));
    if (!nearest || nearest.boarder === unit) return nearest?.at;
    pairs = pairs.filter(({ at, boarder }) => at !== nearest.at && boarder !== nearest.boarder);
  }
  return undefined;
}
