import type { FightSummary, SystemSummary } from '../../../../../sims/ship/view/summary';
import type { SystemId } from '../../../../../sims/ship/systems/list';
import { useFight } from '../../connection';
import type { Rules } from '../../../../../sims/ship/schema';
import { isReady } from '../../../../../sims/ship/view/preview';
import { displayFor } from '../../systems/shown';
import type { SystemButton } from '../../systems/define';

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

/** Whether one of a system's buttons would be refused. */
export function isButtonIdle(id: SystemId, { isIdle }: Pick<SystemButton, 'isIdle'>, summary: FightSummary): boolean {
  return !isReady(summary.player, id) || (isIdle?.(summary) ?? false);
}

export function hasNoEffect(id: SystemId, { crewWork }: Rules): boolean {
  return !crewWork && displayFor(id).needsCrewWork;
}

export function readoutOf(id: SystemId, summary: FightSummary): string {
  const system = ownSystem(summary, id);
  if (!system || hasNoEffect(id, summary.rules)) return 'no effect';
  if (system.hacked) return 'hacked';
  if (system.broken === system.bars) return 'broken';
  return system.broken + system.locked === system.bars ? 'locked' : displayFor(id).readout(system, summary.player);
}
