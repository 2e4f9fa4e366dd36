// The figures by which one thing is compared with another.
import { counted } from '../../../../../kernel/words';
import type { Item, Sheet } from '../../../../../sims/crew/schema';
import { rulesSchema, type Species, type WeaponSpec } from '../../../../../sims/ship/schema';
import { spendsMissile } from '../../../../../sims/ship/combat/charging';
import type { Thing } from '../../../../../sims/voyage/view/summary';
import { itemWords, signed } from '../../../../shell/sheet/sheet-words';
import { classRule, droneRule, extrasOf } from '../../../ship/hud/weapons/rule-words';
import { effectOf } from '../../../ship/hud/weapons/weapon-words';
import { changesWith, whoGainsMost } from '../../../../../sims/crew/preview';
import { fastestCharging } from '../../../../../sims/ship/view/preview';
import { usualSeconds } from '../../../../../sims/ship/view/volley';
import { DISPLAYS } from '../../../ship/systems/all';
import { ALTERNATIVES, SYSTEMS } from '../../../../../sims/ship/systems/list';

export const FULL_RULES = rulesSchema.parse({});

/** An item's figures are as they would be in the holder's hands. */
export function factsOf({ kind, spec }: Thing, holder: Sheet): string {
  switch (kind) {
    case 'weapon':
      return weaponFacts(spec);
    case 'drone':
      return `${counted(spec.draw, 'bar')} · ${droneRule(spec)}`;
    case 'item':
      return itemWords(holder, spec);
    case 'crew':
      return `${spec.name}. ${spec.description}`;
    case 'system': {
      const [other, help] = [ALTERNATIVES[spec.id], DISPLAYS[spec.id].help(FULL_RULES)];
      return other ? `Replaces a ${SYSTEMS[other].name}. ${help}` : help;
    }
    default:
      return spec.description;
  }
}

/** What the facts leave out. */
export function loreOf({ kind, spec }: Thing): string {
  switch (kind) {
    case 'weapon':
      return `${spec.description} ${classRule(spec)} ${fastestWords(spec)}`;
    case 'crew':
      return statWords(spec);
    case 'system':
      return ALTERNATIVES[spec.id]
        ? 'It keeps the room and the bars of what it replaces, and cannot be sold.'
        : 'It takes an empty room, and can then be upgraded like any other.';
    case 'augment':
      return `It needs no power, and suits ${spec.suits?.join(' or ') || 'any ship'}.`;
    default:
      return spec.description;
  }
}

/** All of it, for a tooltip. */
export function figuresOf(thing: Thing, holder: Sheet): string {
  if (thing.kind !== 'weapon') return `${factsOf(thing, holder).replace(/[^.]$/, '$&.')} ${loreOf(thing)}`;
  const { spec } = thing;
  const usual = `On ${counted(spec.draw, 'bar')} it takes ${usualSeconds(spec).toFixed(1)} s to gather ${spec.charge} charge.`;
  return `${classRule(spec)} ${extrasOf(spec)} ${usual} ${fastestWords(spec)}`;
}

/** Who would gain most from a piece of gear, and what. */
export function gainWords(item: Item, crew: Sheet[]): string | null {
  if (item.slot === 'consumable') return null;
  const best = whoGainsMost(crew, item);
  if (!best) return null;
  const changes = changesWith(best, item).filter(({ change }) => change !== 0);
  if (changes.length === 0) return `The same figures as ${best.name} has now.`;
  return `On ${best.name}: ${changes.map(({ name, change }) => `${signed(change)} ${name}`).join(', ')}.`;
}

function weaponFacts(weapon: WeaponSpec): string {
  return [
    effectOf(weapon),
    counted(weapon.draw, 'bar'),
    `${weapon.charge} charge`,
    spendsMissile(weapon) && 'spends a missile',
    extrasOf(weapon),
  ]
    .filter(Boolean)
    .join(' · ');
}

function fastestWords(weapon: WeaponSpec): string {
  return `With power to spare it fills in ${fastestCharging(weapon).seconds.toFixed(1)} s.`;
}

export function statWords({ stats }: Species): string {
  return `Health ${stats.health}, attack ${stats.attack}, defense ${stats.defense}, speed ${stats.speed}.`;
}
