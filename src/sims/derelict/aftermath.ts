// What a game round an expedition gives to it, and takes back.
import type { Random } from '../../kernel/random';
import type { Item } from '../crew/schema';
import { awayTeamOf } from '../tactics/aftermath';
import type { Fighter } from '../tactics/schema';
import { living } from './rooms';
import { type Expedition, type ExpeditionSetup, type MazeRecipe, THRESHOLD } from './schema';
import { drawMaze } from './stocking';

export interface Haul {
  /** The dead stay, with no health. */
  party: Fighter[];
  /** The dead are among them. */
  nearDeath: string[];
  stash: Item[];
  scrap: number;
  /** Each counts once, the airlock too. */
  roomsEntered: number;
}

/** Small enough to live in another game's state: the maze is drawn, and only the items that can drop are kept. */
export function drawnSetup(
  recipe: MazeRecipe,
  party: Fighter[],
  items: Item[],
  random: Random,
  extraSight = 0,
): ExpeditionSetup {
  const maze = drawMaze(recipe, items, random);
  const drops = new Set(
    maze.rooms.flatMap(({ monsters }) => monsters.flatMap(({ loot }) => loot.map(({ item }) => item))),
  );
  return {
    maze,
    party: awayTeamOf(party),
    threshold: THRESHOLD.fallback,
    items: structuredClone(items.filter(({ id }) => drops.has(id))),
    ...(extraSight > 0 && { extraSight }),
  };
}

/** A team that was wiped out brings nothing. */
export function haulOf({ party, stash, scrap, path }: Expedition): Haul {
  const isBack = living(party).length > 0;
  return {
    party: structuredClone(party),
    nearDeath: party.filter(({ nearDeath }) => nearDeath).map(({ id }) => id),
    stash: isBack ? structuredClone(stash) : [],
    scrap: isBack ? scrap : 0,
    roomsEntered: new Set(path).size,
  };
}
