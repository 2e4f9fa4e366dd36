import { sumOf } from '../../kernel/lists';
import type { Sheet, Stat, Stats } from './schema';

const MOST_DEFENSE = 9;

export function newSheet(id: string, name: string, stats: Stats): Sheet {
  return { id, name, stats: { ...stats }, health: stats.health, weapon: null, armor: null, effects: [] };
}

/** Base, gear and effects. It is never stored, so swapping gear can leave nothing behind. */
export function statOf({ stats, weapon, armor, effects }: Sheet, stat: Stat): number {
  const fromEffects = sumOf(effects, (effect) => (effect.stat === stat ? effect.amount : 0));
  return Math.max(0, stats[stat] + (weapon?.[stat] ?? 0) + (armor?.[stat] ?? 0) + fromEffects);
}

/** What a blow is worth before defense. A magic weapon uses magic in place of attack, plus its own bonus. */
export function strengthOf(sheet: Sheet): number {
  return sheet.weapon?.type === 'magic' ? statOf(sheet, 'magic') + sheet.weapon.attack : statOf(sheet, 'attack');
}

/** Each point of defense stops a tenth, up to nine tenths. */
export function damageThrough(strength: number, defense: number): number {
  return Math.max(1, Math.floor((strength * (10 - Math.min(defense, MOST_DEFENSE))) / 10));
}

export function healthShare(sheet: Sheet): number {
  return sheet.health / Math.max(1, statOf(sheet, 'health'));
}

/** Returns the health gained. */
export function heal(sheet: Sheet, amount: number): number {
  const gained = Math.max(0, Math.min(amount, statOf(sheet, 'health') - sheet.health));
  sheet.health += gained;
  return gained;
}
