import { healthShare } from '../../crew/sheet';
import { afflict } from './harm';
import type { BattleContext, Unit } from '../schema';

export const DUEL_STUN_ROUNDS = 2;
const UNTRAINED = 50;

/** From 0 to 1. Training counts, and so does having an army still standing behind you. */
export function duelChance(challenger: Unit, rival: Unit): number {
  const prowess = (unit: Unit) => (unit.troops?.training ?? UNTRAINED) * (0.5 + healthShare(unit)) + 1;
  return prowess(challenger) / (prowess(challenger) + prowess(rival));
}

export function duel(challenger: Unit, rival: Unit, name: string, context: BattleContext): void {
  const [winner, loser] = context.random.chance(100 * duelChance(challenger, rival))
    ? [challenger, rival]
    : [rival, challenger];
  context.emit({ kind: 'duel', unit: challenger.id, target: rival.id, winner: winner.id });
  afflict(loser, { kind: 'stun', stat: null, amount: 0, rounds: DUEL_STUN_ROUNDS, name }, name, context);
}
