import type { StatId } from '../../../../sims/ship/modifiers/stats';
import type { AugmentSpec, Build } from '../../../../sims/ship/schema';
import type { EmblemId } from '../../gear/emblems';

const BY_BUILD: Record<Build, EmblemId> = {
  missiles: 'missile',
  beams: 'beam',
  ions: 'ion',
  drones: 'drone',
  boarding: 'blades',
  lasers: 'laser',
};
/** For one that suits any ship, by its first stat. */
const BY_STAT: [EmblemId, StatId[]][] = [
  ['cell', ['reactor', 'precharge', 'weapon_speed']],
  ['helmet', ['learning_speed', 'repair_speed', 'suffocation', 'fire_damage', 'remote_healing']],
  ['compass', ['scrap_bonus', 'fuel_saver', 'long_scan', 'fleet_decoy']],
];

/** What an augment works on. */
export function emblemOf({ suits, modifiers, reactions }: AugmentSpec): EmblemId {
  if (suits?.[0]) return BY_BUILD[suits[0]];
  if (reactions[0]?.do.charge) return 'cell';
  return BY_STAT.find(([, stats]) => stats.some((stat) => stat === modifiers[0]?.stat))?.[0] ?? 'shield';
}
