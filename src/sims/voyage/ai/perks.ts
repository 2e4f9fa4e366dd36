// Which perk the veteran takes. It goes by what each one does, so it understands a pack's too.
import { bestOf, sumOf } from '../../../kernel/lists';
import { STATS, type Stat } from '../../crew/schema';
import type { StatId } from '../../ship/modifiers/stats';
import type { Perk } from '../../ship/schema';
import type { VoyageCommand } from '../schema';
import type { MemberView } from '../view/summary';

/** For a point of each, and for any change to a figure aboard. */
const SHEET_WORTH: Record<Stat, number> = { health: 0.1, attack: 0.5, defense: 1, speed: 1, magic: 0.2 };
const ABOARD_WORTH: Partial<Record<StatId, number>> = {
  ability_cooldown: 5,
  ability_time: 5,
  repair_speed: 4,
  regeneration: 3,
};
const POST_WORTH: Partial<Record<StatId, Record<string, number>>> = {
  manning: { weapons: 9, drones: 5, engines: 4, pilot: 4, shields: 2 },
  free_power: { weapons: 8, drones: 6, engines: 6, shields: 6, pilot: 3 },
};
/** Boarders live by their sheets. */
const BOARDER_FACTOR = 3;

export function pickPerk(crew: MemberView[]): VoyageCommand | null {
  for (const { sheet, post, perksOffered } of crew) {
    const best = bestOf(perksOffered, (perk) => worthOf(perk, post));
    if (best) return { kind: 'choose_perk', crew: sheet.id, perk: best.id };
  }
  return null;
}

function worthOf({ modifiers, stats }: Perk, post: string): number {
  const aboard = sumOf(modifiers, ({ stat }) => POST_WORTH[stat]?.[post] ?? ABOARD_WORTH[stat] ?? 1);
  const onFoot = sumOf(STATS, (stat) => (stats[stat] ?? 0) * SHEET_WORTH[stat]);
  return aboard + onFoot * (post === 'teleporter' ? BOARDER_FACTOR : 1);
}
