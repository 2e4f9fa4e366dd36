// The run as it was just before its latest nested game, so that a debrief need not play the whole voyage again.
import type { GameRun } from '../../games/game';
import { startsWith } from '../../kernel/log';
import { useStore } from '../game/store';

let latest: GameRun | null = null;

/** Returns a function that stops it. */
export function watchForFights(): () => void {
  return useStore.subscribe(({ run, runNumber }, { run: before, runNumber: numberBefore }) => {
    if (runNumber === numberBefore && run && before && !isInFight(before) && isInFight(run)) latest = before;
  });
}

/** Undefined if this tab did not see the fight begin. */
export function runBeforeFight(run: GameRun): GameRun | undefined {
  if (latest?.game !== run.game || latest.seed !== run.seed || latest.t > run.t) return undefined;
  return startsWith(run.commands, latest.commands) ? latest : undefined;
}

function isInFight({ game, state }: GameRun): boolean {
  return Boolean(game.simulation.inner?.(state));
}
