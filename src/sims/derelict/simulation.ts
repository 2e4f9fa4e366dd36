import type { Simulation } from '../../kernel/contract';
import { copyState } from '../../kernel/copy';
import { itemAt } from '../../kernel/lists';
import { ruledBy } from '../../kernel/ruling';
import { rulingOn } from './commands';
import { battles, fightUnderWay } from './fights';
import { checkFit } from './fit';
import { AIRLOCK, here, living } from './rooms';
import type { Derelict, DerelictCommand, DerelictContext, DerelictEvent, DerelictSetup } from './schema';
import { enter, step } from './step';
import { drawMaze } from './stocking';
import { type DerelictSummary, lazySummary, summary } from './summary';

const THRESHOLDS_OFFERED = [0.3, 0.6, 1];

export const derelictSimulation: Simulation<DerelictSetup, Derelict, DerelictCommand, DerelictEvent, DerelictSummary> =
  {
    rulesVersion: 1,
    start,
    step,
    ...ruledBy(rulingOn),
    status: ({ outcome }) => outcome ?? 'turn',
    choices,
    summary,
    lazySummary,
    checkFit,
    inner: ({ fight }) => fight && battles.inner(fight),
  };

function start(context: DerelictContext): Derelict {
  const { maze, party, threshold, items, extraSight = 0 } = context.setup;
  const derelict: Derelict = {
    ...('vault' in maze ? copyState(maze) : drawMaze(maze, items, context.random)),
    outcome: null,
    threshold,
    path: [],
    plan: { kind: 'explore', route: [], door: null },
    homeward: false,
    party: copyState(party),
    locks: [],
    stash: [],
    scrap: 0,
    finds: [],
    fights: [],
    fight: null,
  };
  for (const room of derelict.rooms)
    if (room.visible < room.monsters.length) room.visible = Math.min(room.monsters.length, room.visible + extraSight);
  enter(derelict, AIRLOCK, context);
  return derelict;
}

function choices(derelict: Derelict, setup: DerelictSetup): DerelictCommand[] {
  const fight = fightUnderWay(derelict);
  if (fight) return [...battles.choices(fight), { kind: 'recall' }];
  const { rooms, party, stash } = derelict;
  const itemIds = new Set([...stash, ...party.flatMap(({ items }) => items)].map(({ id }) => id));
  const gear = living(party).flatMap(({ id: unit }) =>
    [...itemIds].flatMap((item) => (['equip', 'drink'] as const).map((kind) => ({ kind, unit, item }))),
  );
  return [
    ...here(derelict).exits.map((exit) => ({ kind: 'go' as const, room: itemAt(rooms, exit).id })),
    ...THRESHOLDS_OFFERED.map((value) => ({ kind: 'set_threshold' as const, value })),
    ...gear.filter((command) => typeof rulingOn(derelict, command, setup) !== 'string'),
    { kind: 'recall' },
  ];
}
