import { isOutcome } from '../../../kernel/contract';
import { endRound } from '../../../store/game/store';
import { battle } from './connection';

/** Ends the placement if there is one, and otherwise the round. Returns whether the battle moved on. */
export function moveOn(): boolean {
  const before = battle.current();
  if (isOutcome(before.status)) return false;
  if (before.summary.placing) return battle.send({ kind: 'begin' }) === null;
  endRound();
  return battle.current() !== before;
}

/** Round by round, so that a longer game goes no further than the end of its battle. */
export function settleBattle(): void {
  while (moveOn());
}
