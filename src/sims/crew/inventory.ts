import { sumOf } from '../../kernel/lists';
import type { Consumable, Gear, Item, Sheet } from './schema';
import { capHealth } from './sheet';

/** A potion is any consumable that does nothing but heal whoever uses it. */
export function isPotion(item: Item): item is Consumable {
  return (
    item.slot === 'consumable' && item.range === 0 && item.area === 0 && item.verbs.every(({ verb }) => verb === 'heal')
  );
}

export function healingOf({ verbs }: Consumable): number {
  return sumOf(verbs, (verb) => (verb.verb === 'heal' ? verb.amount : 0));
}

/** What they wear, and what they carry. */
export function belongingsOf({ weapon, armor, items }: Sheet): Item[] {
  return [weapon ?? [], armor ?? [], items].flat();
}

export function takeOut(sheet: Sheet, item: Item): void {
  sheet.items = sheet.items.toSpliced(sheet.items.indexOf(item), 1);
}

/** The sheet as it would be with this on, for comparing. */
export function wearing(sheet: Sheet, gear: Gear): Sheet {
  return gear.slot === 'weapon' ? { ...sheet, weapon: gear } : { ...sheet, armor: gear };
}

/** From the inventory. What it replaces goes back in. */
export function equip(sheet: Sheet, gear: Gear): void {
  const replaced = sheet[gear.slot];
  takeOut(sheet, gear);
  if (replaced) sheet.items.push(replaced);
  Object.assign(sheet, wearing(sheet, gear));
  capHealth(sheet);
}
