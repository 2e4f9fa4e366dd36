import { copyState } from '../../kernel/copy';
import { bestOf, sumOf } from '../../kernel/lists';
import { belongingsOf, equip, isPotion, wearing } from '../crew/inventory';
import type { Gear, Item, Rarity, Sheet } from '../crew/schema';
import { statOf, strengthOf } from '../crew/sheet';
import type { Fighter } from '../battle/schema';
import { here, living } from './rooms';
import type { Derelict, DerelictContext, Room } from './schema';

/** In scrap. */
export const ITEM_WORTH: Record<Rarity, number> = { common: 8, uncommon: 18, rare: 40, relic: 90 };
const SURVIVOR_WORTH = 40;

/** What each point is worth when the team compares gear. */
const WEIGHTS = { strength: 1, defense: 3, health: 0.15, speed: 1, range: 0.7, trick: 1.5 };

/** Rolls each dead monster's table, and takes that, the salvage, and whatever the team's own dead were carrying. */
export function lootRoom(derelict: Derelict, room: Room, context: DerelictContext): void {
  const { setup, derive, emit } = context;
  const found = room.items.splice(0);
  const random = derive(`loot/${room.id}`);
  for (const monster of room.monsters.splice(0).filter(({ health }) => health === 0)) {
    for (const { item: id, percent } of monster.loot) {
      const item = random.chance(percent) && setup.items.find((known) => known.id === id);
      if (!item) continue;
      emit({ kind: 'loot_dropped', room: room.id, unit: monster.id, item: item.id, name: item.name });
      found.push(copyState(item));
    }
  }
  if (room.scrap > 0) takeScrap(derelict, room.scrap, context);
  room.scrap = 0;
  takeItems(derelict, found, context);
}

export function takeScrap(derelict: Derelict, scrap: number, { emit }: DerelictContext): void {
  emit({ kind: 'scrap_found', room: here(derelict).id, scrap });
  derelict.scrap += scrap;
}

export function takeItems(derelict: Derelict, found: Item[], context: DerelictContext): void {
  derelict.finds.push(...copyState(found));
  for (const item of [...found, ...derelict.party.flatMap(takeFromDead)]) pickUp(derelict, item, context);
}

/** Those of the finds that have not since been used up, or left with the dead. */
export function findsHeld({ finds, stash }: Derelict, party: Fighter[]): Item[] {
  const held = [...stash, ...living(party).flatMap(belongingsOf)].map(({ id }) => id);
  return finds.filter(({ id }) => held.includes(id) && held.splice(held.indexOf(id), 1));
}

export function worthOf(scrap: number, items: Item[], survivors = 0): number {
  return scrap + survivors * SURVIVOR_WORTH + sumOf(items, ({ rarity }) => ITEM_WORTH[rarity]);
}

/** The gear must be in their pack. What it replaces goes to the team's. */
export function putOn({ stash }: Derelict, member: Fighter, gear: Gear, { emit }: DerelictContext): Gear | null {
  const replaced = member[gear.slot];
  equip(member, gear);
  if (replaced) stash.push(...member.items.splice(-1));
  emit({ kind: 'item_equipped', unit: member.id, item: gear.id, name: gear.name, health: member.health });
  return replaced;
}

function takeFromDead(member: Fighter): Item[] {
  if (member.health > 0) return [];
  const carried = belongingsOf(member);
  Object.assign(member, { weapon: null, armor: null, items: [] });
  return carried;
}

/** Gear goes to whoever gains most by it, and anything else to whoever has least of its kind. */
function pickUp(derelict: Derelict, item: Item, context: DerelictContext): void {
  const isAlike = (other: Item) => other.slot === 'consumable' && isPotion(other) === isPotion(item);
  const taker =
    item.slot === 'consumable'
      ? bestOf(living(derelict.party), ({ items }) => -items.filter(isAlike).length)
      : bestWearer(derelict, item);
  context.emit({ kind: 'item_picked_up', unit: taker?.id ?? null, item: item.id, name: item.name });
  (taker?.items ?? derelict.stash).push(item);
  if (taker && item.slot !== 'consumable') handDown(derelict, putOn(derelict, taker, item, context), context);
}

/** What one has outgrown may suit another. Each swap makes the team stronger, so it ends. */
function handDown(derelict: Derelict, gear: Gear | null, context: DerelictContext): void {
  const heir = gear && bestWearer(derelict, gear);
  if (!heir) return;
  heir.items.push(...derelict.stash.splice(-1));
  handDown(derelict, putOn(derelict, heir, gear, context), context);
}

/** Nobody changes trade by themselves: a fighter keeps to blades, and a shooter to things with range. */
function bestWearer({ party, locks }: Derelict, gear: Gear): Fighter | undefined {
  const gainOf = (member: Fighter) => meritOf(wearing(member, gear)) - meritOf(member);
  const suits = ({ weapon }: Fighter) =>
    gear.slot === 'armor' || !weapon || (weapon.type === 'melee') === (gear.type === 'melee');
  const isLocked = ({ id }: Fighter) => locks.some(({ unit, slot }) => unit === id && slot === gear.slot);
  return bestOf(
    living(party).filter((member) => suits(member) && !isLocked(member) && gainOf(member) > 0),
    gainOf,
  );
}

export function meritOf(sheet: Sheet): number {
  const tricks = Number(Boolean(sheet.weapon?.inflicts)) + (sheet.armor?.resists.length ?? 0);
  return (
    strengthOf(sheet) * WEIGHTS.strength +
    statOf(sheet, 'defense') * WEIGHTS.defense +
    statOf(sheet, 'health') * WEIGHTS.health +
    statOf(sheet, 'speed') * WEIGHTS.speed +
    (sheet.weapon?.range ?? 1) * WEIGHTS.range +
    tricks * WEIGHTS.trick
  );
}
