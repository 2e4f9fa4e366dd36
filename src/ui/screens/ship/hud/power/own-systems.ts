import type { FightSummary, SystemSummary } from '../../../../../sims/ship/view/summary';
import type { SystemId } from '../../../../../sims/ship/systems/list';
import { useFight } from '../../connection';
import type { Rules } from '../../../../../sims/ship/schema';
import { DISPLAYS } from '../../systems/all';

export function ownSystem({ player }: FightSummary, id: SystemId): SystemSummary | undefined {
  return player.systems.find((system) => system.id === id);
}

/** What is helping or hindering one of the player's systems. */
export function useCondition(id: SystemId) {
  return {
    broken: useFight(({ summary }) => ownSystem(summary, id)?.broken ?? 0),
    locked: useFight(({ summary }) => ownSystem(summary, id)?.locked ?? 0),
    manning: useFight(({ summary }) => ownSystem(summary, id)?.manning ?? 0),
    isHacked: useFight(({ summary }) => ownSystem(summary, id)?.hacked ?? false),
  };
}

export function hasNoEffect(id: SystemId, { crewWork }: Rules): boolean {
  return !crewWork && DISPLAYS[id].needsCrewWork;
}

export function readoutOf(id: SystemId, summary: FightSummary): string {
  const system = ownSystem(summary, id);
  if (!system || hasNoEffect(id, summary.rules)) return 'no effect';
  if (system.hacked) return 'hacked';
  return system.broken === system.bars ? 'broken' : DISPLAYS[id].readout(system, summary.player);
}
