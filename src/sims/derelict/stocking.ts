// What a generated maze holds. Danger and loot both grow towards the vault, and with the derelict's depth.
import { copyState } from '../../kernel/copy';
import { itemAt } from '../../kernel/lists';
import type { Random } from '../../kernel/random';
import { type Item, RARITIES } from '../crew/schema';
import { drawEncounter } from '../battle/setup/encounters';
import { WRECKS } from '../battle/setup/start';
import { digMaze } from './maze';
import { roomHazardSchema, type Maze, type MazeRecipe, type Room } from './schema';

const PERCENT = { monsters: 60, hazard: 30, salvage: 50, item: 55, potion: 40, allInView: 35 };
const MONSTERS_A_ROOM = { least: 1, most: 6 };
/** A room's threat, at the vault of a derelict of each depth, and the part of that by the airlock. */
const THREAT = { base: 9, perDepth: 3.6, atAirlock: 0.3 };
/** Where danger is matched to the team: the rating by the airlock, and at the vault. */
const MATCHED_RATING = { first: 0.1, last: 0.7 };

export function drawMaze(recipe: MazeRecipe, items: Item[], random: Random): Maze {
  const { rooms, vault } = digMaze(recipe.rooms, random);
  const deepest = itemAt(rooms, vault).depth;
  rooms.forEach((room, index) => {
    if (room.depth === 0) return;
    const progress = room.depth / deepest;
    if (index === vault || random.chance(PERCENT.monsters)) infest(room, recipe, progress, random);
    else if (random.chance(PERCENT.hazard)) room.hazard = random.pick(roomHazardSchema.options);
    if (index === vault || random.chance(PERCENT.salvage))
      furnish(room, items, recipe.depth * progress, index === vault, random);
  });
  return { name: `The ${random.pick(WRECKS)}`, rooms, vault };
}

function infest(room: Room, { monsters, depth, scaling }: MazeRecipe, progress: number, random: Random): void {
  const luck = 0.7 + 0.6 * random.next();
  const budget =
    (THREAT.base + THREAT.perDepth * depth) * (THREAT.atAirlock + (1 - THREAT.atAirlock) * progress) * luck;
  room.monsters = drawEncounter(monsters, { depth, budget, ...MONSTERS_A_ROOM }, random);
  room.visible = visibleOf(room.monsters.length, random);
  if (scaling === 'team')
    room.matchTo = (MATCHED_RATING.first + (MATCHED_RATING.last - MATCHED_RATING.first) * progress) * luck;
}

/** How many of a room's monsters can be seen from its door. */
export function visibleOf(count: number, random: Random): number {
  return random.chance(PERCENT.allInView) ? count : random.between(Math.ceil(count / 2), Math.max(1, count - 1));
}

/** `richness` runs from 0 to 10. The vault holds two pieces of gear, a grade better than it would otherwise. */
function furnish(room: Room, items: Item[], richness: number, isVault: boolean, random: Random): void {
  room.scrap = Math.round((4 + 3 * richness) * (0.6 + 0.8 * random.next()) * (isVault ? 3 : 1));
  function add(isWanted: (item: Item) => boolean): void {
    const pool = items.filter(isWanted);
    if (pool.length > 0) room.items.push(copyState(random.pick(pool)));
  }
  const rarity = () =>
    RARITIES[Math.min(RARITIES.length - 1, Math.floor(richness / 5 + random.next() * 1.2) + Number(isVault))];
  for (const grade of isVault ? [rarity(), rarity()] : [])
    add((item) => item.slot !== 'consumable' && item.rarity === grade);
  if (isVault || !random.chance(PERCENT.item)) return;
  const grade = rarity();
  add(random.chance(PERCENT.potion) ? ({ id }) => id === 'health_potion' : (item) => item.rarity === grade);
}
