// A short derelict: a few furnished rooms with a loop, two of them held at most, and a vault with an objective.
import { copyState } from '../../../kernel/copy';
import { itemAt, sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { clamp } from '../../../kernel/vector';
import type { Fighter, Monster } from '../../battle/schema';
import { crewEncounter, drawEncounter } from '../../battle/setup/encounters';
import { WRECKS } from '../../battle/setup/start';
import type { Item } from '../../crew/schema';
import { digMaze } from '../maze';
import { AIRLOCK } from '../rooms';
import { type Maze, type MazeRecipe, type Room, roomHazardSchema, type RoomKind, type RoomOption } from '../schema';
import { visibleOf } from '../stocking';
import { layOutVault } from './vault';

export const WRECK_ROOMS = { least: 6, most: 9 };
const LEAST_DOORS_TO_VAULT = 3;
const MOST_DIGS = 300;
/** The share of a plain fight's threat in each room that is held. */
const HELD_ROOMS = [0.85, 0.45];
/** The same for the vault, which the team reaches hurt and meets in waves. */
const VAULT_SHARE = 0.75;
const PERCENT = { hazard: 15, vaultGear: 60, relic: 35 };
const RELICS_FROM_DEPTH = 6;
const SCRAP = { heldRoom: 8, vault: 20, percentPerDepth: 15 };
/** Any number of lines up to six divides it. */
const VARIANTS = 60;

export interface Stores {
  party: Fighter[];
  items: Item[];
  kinds: RoomKind[];
}

/** `budget` is the threat of a plain fight for this party. */
export function drawWreck(
  { rooms: count, depth, monsters: bestiary }: MazeRecipe,
  { party, items, kinds }: Stores,
  random: Random,
  budget = crewEncounter(depth, party.length).budget,
): Maze {
  const { rooms, vault } = digWreck(clamp(count, WRECK_ROOMS.least, WRECK_ROOMS.most), random);
  const monsters = bestiary.map((monster) => withoutGearDrops(monster, items));
  // The worse of the held rooms is at the vault's door, so that the back way is worth its time.
  const isAtVault = ({ exits }: Room) => Number(exits.includes(vault));
  const between = random
    .shuffled(rooms.filter((_, index) => index !== AIRLOCK && index !== vault))
    .toSorted((a, b) => isAtVault(b) - isAtVault(a));
  const dealt = random.shuffled(kinds);
  between.forEach((room, index) => {
    const { id, name } = itemAt(dealt, index);
    Object.assign(room, { id, name, place: { kind: id, variant: random.between(0, VARIANTS - 1) } });
    const share = HELD_ROOMS[index];
    if (share) {
      room.monsters = drawEncounter(
        monsters,
        { depth, budget: budget * share, least: 1, most: party.length + 1 },
        random,
      );
      room.visible = visibleOf(room.monsters.length, random);
      room.scrap = scrapAt(depth, SCRAP.heldRoom);
    } else if (random.chance(PERCENT.hazard)) room.hazard = random.pick(roomHazardSchema.options);
  });

  const prize = itemAt(rooms, vault);
  layOutVault(prize, { depth, party, monsters, budget: budget * VAULT_SHARE }, random);
  prize.scrap = scrapAt(depth, SCRAP.vault);
  const grade = depth >= RELICS_FROM_DEPTH && random.chance(PERCENT.relic) ? 'relic' : 'rare';
  const gear = items.filter(({ slot, rarity }) => slot !== 'consumable' && rarity === grade);
  if (gear.length > 0 && random.chance(PERCENT.vaultGear)) prize.items.push(copyState(random.pick(gear)));
  return { name: `The ${random.pick(WRECKS)}`, rooms, vault, short: true };
}

/** Copies of them, with the scrap that they hold this deep. */
export function kindsAt(depth: number, kinds: RoomKind[]): RoomKind[] {
  const copies = copyState(kinds);
  const results = copies.flatMap(({ options }) => options.flatMap((option) => option.results));
  for (const effects of [...copies.map(({ find }) => find), ...results.map((result) => result.effects)])
    if (effects?.scrap) effects.scrap = scrapAt(depth, effects.scrap);
  return copies;
}

/** What a team finds on average if it enters every room, and chooses blindly there. */
export function usualScrap({ rooms, depth }: Pick<MazeRecipe, 'rooms' | 'depth'>, kinds: RoomKind[]): number {
  const meanOf = <Entry>(entries: Entry[], valueOf: (entry: Entry) => number) =>
    sumOf(entries, valueOf) / Math.max(1, entries.length);
  const chosen = ({ results }: RoomOption) =>
    sumOf(results, ({ percent, effects }) => (percent * (effects.scrap ?? 0)) / 100);
  const furnished = meanOf(kinds, ({ find, options }) => (find?.scrap ?? 0) + meanOf(options, chosen));
  return scrapAt(depth, SCRAP.vault + SCRAP.heldRoom * HELD_ROOMS.length + furnished * (rooms - 2));
}

function scrapAt(depth: number, scrap: number): number {
  return Math.round((scrap * (100 + SCRAP.percentPerDepth * (depth - 1))) / 100);
}

function withoutGearDrops(monster: Monster, items: Item[]): Monster {
  const isUsedUp = (id: string) => items.some((item) => item.id === id && item.slot === 'consumable');
  return { ...monster, loot: monster.loot.filter(({ item }) => isUsedUp(item)) };
}

/** Neighbours that no corridor joins have a sealed door between them. One such is the vault's back way. */
function digWreck(count: number, random: Random): Pick<Maze, 'rooms' | 'vault'> {
  for (let digs = 1; ; digs++) {
    const { rooms, vault } = digMaze(count, random);
    rooms.forEach((room) => {
      const sealed = rooms.flatMap((other, index) => (touch(room, other) && !room.exits.includes(index) ? index : []));
      if (sealed.length > 0) room.sealed = sealed;
    });
    const hasLoop = sumOf(rooms, ({ exits }) => exits.length) / 2 >= count;
    const { sealed, depth } = itemAt(rooms, vault);
    const isFit = hasLoop && sealed && depth >= LEAST_DOORS_TO_VAULT;
    if (isFit || digs === MOST_DIGS) return { rooms, vault };
  }
}

function touch({ at: [x, y] }: Room, { at }: Room): boolean {
  return Math.abs(x - at[0]) + Math.abs(y - at[1]) === 1;
}
