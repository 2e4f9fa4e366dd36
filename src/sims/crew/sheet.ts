import type { Condition, DamageType, Sheet, Stat, Stats, StatusEffect, Verb } from './schema';

const MOST_DEFENSE = 9;
const RESISTED = 0.5;
const FEARED = 1.5;

export function newSheet(id: string, name: string, stats: Stats): Sheet {
  return {
    id,
    name,
    stats: { ...stats },
    health: stats.health,
    weapon: null,
    armor: null,
    items: [],
    abilities: [],
    effects: [],
    resists: [],
    fears: [],
  };
}

export function suffers({ effects }: Sheet, condition: Condition): boolean {
  return effects.some(({ kind }) => kind === condition);
}

/** A battalion strikes with the men that it has left. */
function baseOf({ stats, troops, health }: Sheet, stat: Stat): number {
  return troops && stat === 'attack' ? Math.floor((health * (troops.training + troops.armament)) / 1000) : stats[stat];
}

/** Base, gear and effects. It is never stored, so swapping gear can leave nothing behind. */
export function statOf(sheet: Sheet, stat: Stat): number {
  let value = baseOf(sheet, stat) + (sheet.weapon?.[stat] ?? 0) + (sheet.armor?.[stat] ?? 0);
  for (const effect of sheet.effects) if (effect.stat === stat) value += effect.amount;
  if (stat === 'speed') value *= (suffers(sheet, 'haste') ? 2 : 1) * (suffers(sheet, 'slow') ? 0.5 : 1);
  return Math.max(stat === 'health' ? 1 : 0, Math.floor(value));
}

/** How a stat adds up, for showing: the parts sum to `statOf`. */
export function partsOf(sheet: Sheet, stat: Stat): { name: string; amount: number }[] {
  const gear = [sheet.weapon, sheet.armor].flatMap((item) => (item ? { name: item.name, amount: item[stat] } : []));
  const effects = sheet.effects
    .filter((effect) => effect.stat === stat)
    .map(({ name, amount }) => ({ name: name ?? 'effect', amount }));
  const parts = [
    { name: 'base', amount: baseOf(sheet, stat) },
    ...[...gear, ...effects].filter(({ amount }) => amount !== 0),
  ];
  const rest = parts.reduce((left, { amount }) => left - amount, statOf(sheet, stat));
  const cause = stat === 'speed' ? (['haste', 'slow'] as const).find((kind) => suffers(sheet, kind)) : undefined;
  return rest === 0 ? parts : [...parts, { name: cause ?? 'least possible', amount: rest }];
}

/** What a blow is worth before defense. A magic weapon uses magic in place of attack, plus its own bonus. */
export function strengthOf(sheet: Sheet): number {
  return sheet.weapon?.type === 'magic' ? statOf(sheet, 'magic') + sheet.weapon.attack : statOf(sheet, 'attack');
}

export function rangeOf({ weapon }: Sheet): number {
  return weapon?.range ?? 1;
}

/** The damage of an ability or an item in this user's hands, before defense. */
export function verbStrength(user: Sheet, { amount, percent }: Extract<Verb, { verb: 'damage' }>): number {
  return amount + Math.floor((strengthOf(user) * percent) / 100);
}

/** A second of the same renews the first. */
export function isSameEffect(a: StatusEffect, b: StatusEffect): boolean {
  return a.kind === b.kind && (a.kind !== 'stat' || (a.stat === b.stat && a.name === b.name));
}

/** Each point of defense stops a tenth, up to nine tenths. */
export function damageThrough(strength: number, defense: number): number {
  return Math.max(1, Math.floor((strength * (10 - Math.min(defense, MOST_DEFENSE))) / 10));
}

/** What damage of this type is multiplied by. Armour that resists what its wearer fears does both. */
export function vulnerability({ resists, fears, armor }: Sheet, type: DamageType): number {
  const isResisted = resists.includes(type) || (armor?.resists.includes(type) ?? false);
  return (isResisted ? RESISTED : 1) * (fears.includes(type) ? FEARED : 1);
}

export function healthShare(sheet: Sheet): number {
  return sheet.health / statOf(sheet, 'health');
}

/** Returns the health gained. */
export function heal(sheet: Sheet, amount: number): number {
  const gained = Math.max(0, Math.min(amount, statOf(sheet, 'health') - sheet.health));
  sheet.health += gained;
  return gained;
}

/** For after full health may have fallen. */
export function capHealth(sheet: Sheet): void {
  sheet.health = Math.min(sheet.health, statOf(sheet, 'health'));
}
