// What a game round a derelict gives to it, and takes back.
import { copyState } from '../../kernel/copy';
import type { Random } from '../../kernel/random';
import type { Item } from '../crew/schema';
import { awayTeamOf } from '../battle/aftermath';
import type { Fighter } from '../battle/schema';
import { living } from './rooms';
import { type Derelict, type DerelictSetup, type MazeRecipe, type RoomKind, type ShipHelp, THRESHOLD } from './schema';
import { SENSOR_BARS } from './sight';
import { drawWreck, kindsAt } from './wreck/draw';
import { FINDS } from './wreck/effects';

/** Of each sort that a room may hold. */
const FINDS_KEPT = 2;

export interface Haul {
  /** The dead stay, with no health. */
  party: Fighter[];
  /** The dead are among them. */
  nearDeath: string[];
  stash: Item[];
  scrap: number;
  roomsEntered: number;
  /** In rooms' worth. */
  timeSpent: number;
  /** Survivors who would sign on. */
  recruits: number;
  /** Those of the dead whom the ship's Clone bay returns. */
  cloned: string[];
}

/** A short wreck, small enough to live in another game's state: only the kinds and items that it can use are kept. */
export function drawnSetup(
  { kinds, budget, ...recipe }: MazeRecipe & { kinds: RoomKind[]; budget?: number },
  crew: Fighter[],
  items: Item[],
  random: Random,
  help: ShipHelp,
): DerelictSetup {
  const party = awayTeamOf(crew);
  const maze = drawWreck(recipe, { party, items, kinds }, random, budget);
  const drops = maze.rooms.flatMap(({ monsters }) => monsters.flatMap(({ loot }) => loot.map(({ item }) => item)));
  const finds = Object.values(FINDS).flatMap((isOfSort) =>
    random.shuffled(items.filter(isOfSort)).slice(0, FINDS_KEPT),
  );
  return {
    maze,
    party,
    threshold: THRESHOLD.fallback,
    items: copyState(items.filter((item) => drops.includes(item.id) || finds.includes(item))),
    kinds: kindsAt(
      recipe.depth,
      kinds.filter(({ id }) => maze.rooms.some(({ place }) => place?.kind === id)),
    ),
    help,
    ...(help.sensors >= SENSOR_BARS.sharper && { extraSight: 1 }),
  };
}

/** A team that was wiped out brings nothing. */
export function haulOf(derelict: Derelict, { help }: DerelictSetup): Haul {
  const { party, stash, scrap } = derelict;
  const isBack = living(party).length > 0;
  return {
    party: copyState(party),
    nearDeath: party.filter(({ nearDeath }) => nearDeath).map(({ id }) => id),
    stash: isBack ? copyState(stash) : [],
    scrap: isBack ? scrap : 0,
    roomsEntered: roomsEntered(derelict),
    timeSpent: timeSpent(derelict),
    recruits: isBack ? (derelict.recruits ?? 0) : 0,
    cloned: party
      .filter(({ health }) => health === 0)
      .slice(0, help?.cloneBay ? 1 : 0)
      .map(({ id }) => id),
  };
}

/** Each counts once, the airlock too. */
export function roomsEntered({ path }: Derelict): number {
  return new Set(path).size;
}

/** In rooms' worth: each room entered, and whatever else the team has stopped to do. */
export function timeSpent(derelict: Derelict): number {
  return Math.max(0, roomsEntered(derelict) + (derelict.delay ?? 0));
}
