import type { FightSummary, SystemSummary } from '../../../../../sims/ship/view/summary';
import type { SystemId } from '../../../../../sims/ship/systems/list';
import { useFight } from '../../connection';

export function ownSystem({ player }: FightSummary, id: SystemId): SystemSummary | undefined {
  return player.systems.find((system) => system.id === id);
}

export function useHasSystem(id: SystemId): boolean {
  return useFight(({ setup }) => setup.player.systems.some((system) => system.id === id));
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
