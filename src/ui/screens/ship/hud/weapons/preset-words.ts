import type { Moment, Preset, PresetId } from '../../../../../sims/ship/schema';
import type { FightSummary } from '../../../../../sims/ship/view/summary';
import { SYSTEM_IDS, SYSTEMS } from '../../../../../sims/ship/systems/list';

export const PRESET_NAMES: Record<PresetId, string> = { attack: 'Attack', brace: 'Brace', run: 'Run' };

export const MOMENT_NAMES: Record<Moment, string> = {
  all_clear: 'When all is clear',
  weapons_full: 'When weapons are full',
  shields_down: 'When shields are down',
  volley_incoming: 'When a volley is incoming',
};

export function presetOf({ player }: FightSummary, id: PresetId): Preset | undefined {
  return player.presets.find((preset) => preset.id === id);
}

export function splitOf(summary: FightSummary, id: PresetId): string {
  const power = presetOf(summary, id)?.power ?? {};
  const parts = SYSTEM_IDS.flatMap((system) => (power[system] ? `${SYSTEMS[system].name} ${power[system]}` : []));
  return parts.join(', ') || 'Everything off';
}
