// What a game round a derelict gives to it, and takes back.
import { copyState } from '../../kernel/copy';
import type { Random } from '../../kernel/random';
import type { Item } from '../crew/schema';
import { awayTeamOf } from '../battle/aftermath';
import type { Fighter } from '../battle/schema';
import { living } from './rooms';
import { type Derelict, type DerelictSetup, type MazeRecipe, THRESHOLD } from './schema';
import { drawMaze } from './stocking';

export interface Haul {
  /** The dead stay, with no health. */
  party: Fighter[];
  /** The dead are among them. */
  nearDeath: string[];
  stash: Item[];
  scrap: number;
  roomsEntered: number;
}

/** Small enough to live in another game's state: the maze is drawn, and only the items that can drop are kept. */
export function drawnSetup(
  recipe: MazeRecipe,
  party: Fighter[],
  items: Item[],
  random: Random,
  extraSight = 0,
): DerelictSetup {
  const maze = drawMaze(recipe, items, random);
  const drops = new Set(
    maze.rooms.flatMap(({ monsters }) => monsters.flatMap(({ loot }) => loot.map(({ item }) => item))),
  );
  return {
    maze,
    party: awayTeamOf(party),
    threshold: THRESHOLD.fallback,
    items: copyState(items.filter(({ id }) => drops.has(id))),
    ...(extraSight > 0 && { extraSight }),
  };
}

/** A team that was wiped out brings nothing. */
export function haulOf(derelict: Derelict): Haul {
  const { party, stash, scrap } = derelict;
  const isBack = living(party).length > 0;
  return {
    party: copyState(party),
    nearDeath: party.filter(({ nearDeath }) => nearDeath).map(({ id }) => id),
    stash: isBack ? copyState(stash) : [],
    scrap: isBack ? scrap : 0,
    roomsEntered: roomsEntered(derelict),
  };
}

/** Each counts once, the airlock too. */
export function roomsEntered({ path }: Derelict): number {
  return new Set(path).size;
}
