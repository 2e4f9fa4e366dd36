import type { Simulation } from '../../kernel/contract';
import { copyState } from '../../kernel/copy';
import { itemAt } from '../../kernel/lists';
import { ruledBy } from '../../kernel/ruling';
import { threatBudget } from '../battle/setup/encounters';
import { rulingOn } from './commands';
import { battles, fightUnderWay } from './fights';
import { checkFit } from './fit';
import { AIRLOCK, here, living } from './rooms';
import type { Derelict, DerelictCommand, DerelictContext, DerelictEvent, DerelictSetup, Maze } from './schema';
import { enter, step } from './step';
import { drawMaze } from './stocking';
import { type DerelictSummary, lazySummary, summary } from './summary';
import { drawWreck } from './wreck/draw';
import { sealedDoors } from './wreck/help';
import { choiceIn } from './wreck/places';

const THRESHOLDS_OFFERED = [0.3, 0.6, 1];
const WAYS_OUT: DerelictCommand[] = [{ kind: 'teleport_out' }, { kind: 'recall' }];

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
  const { party, threshold, extraSight = 0 } = context.setup;
  const derelict: Derelict = {
    ...mazeFor(context),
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

function mazeFor({ setup: { maze, party, items, kinds = [] }, random }: DerelictContext): Maze {
  if ('vault' in maze) return copyState(maze);
  if (maze.layout !== 'wreck') return drawMaze(maze, items, random);
  return drawWreck(maze, { party, items, kinds }, random, threatBudget(maze.depth));
}

function choices(derelict: Derelict, setup: DerelictSetup): DerelictCommand[] {
  const fight = fightUnderWay(derelict);
  const isAllowed = (command: DerelictCommand) => typeof rulingOn(derelict, command, setup) !== 'string';
  const waysOut = WAYS_OUT.filter(isAllowed).map(copyState);
  if (fight) return [...battles.choices(fight), ...waysOut];
  const { rooms, party, stash } = derelict;
  const itemIds = new Set([...stash, ...party.flatMap(({ items }) => items)].map(({ id }) => id));
  const gear = living(party).flatMap(({ id: unit }) =>
    [...itemIds].flatMap((item) => (['equip', 'drink'] as const).map((kind) => ({ kind, unit, item }))),
  );
  const doors = sealedDoors(derelict).flatMap((door) =>
    (['cut_door', 'hack_door'] as const).map((kind) => ({ kind, room: itemAt(rooms, door).id })),
  );
  return [
    ...(choiceIn(derelict, setup)?.options ?? []).map(({ id }) => ({ kind: 'choose_option' as const, option: id })),
    ...here(derelict).exits.map((exit) => ({ kind: 'go' as const, room: itemAt(rooms, exit).id })),
    ...THRESHOLDS_OFFERED.map((value) => ({ kind: 'set_threshold' as const, value })),
    ...[...gear, ...doors, { kind: 'scout' as const }].filter(isAllowed),
    ...waysOut,
  ];
}
