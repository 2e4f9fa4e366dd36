// What an enemy does once it has nothing left to fight with.
import { stepsIn } from '../../../kernel/contract';
import { liveGuns } from '../combat/charging';
import { isOffensive } from '../combat/drone-bay';
import { LAST_THREATS } from '../combat/last-threats';
import { isLastStand } from '../combat/script';
import { startThreat, threatStatus } from '../combat/threats';
import { crewOf, loyaltyOf } from '../crew/members';
import type { LastMove, LastThreat, ShipContext, System } from '../schema';
import type { Combatant } from '../state/combatant';
import { jumpFault } from '../systems/engines';
import { THINK_EVERY_STEPS } from './orders';

/** The time without a weapon, since it last fired, before its first move, and before each that follows. */
export const BEATEN_SECONDS = { first: 7, next: 2 };
/** The player's time to stop a beaten ship that runs. */
export const ESCAPE_SECONDS = 16;

interface Move {
  isOpen: (enemy: Combatant) => boolean;
  make: (enemy: Combatant, context: ShipContext) => void;
}

const countdown = (id: LastThreat): Move => ({
  isOpen: (enemy) => threatStatus(enemy, LAST_THREATS[id]) !== 'stopped',
  make: (enemy, context) => startThreat(enemy, id, context),
});

const MOVES: Record<LastMove, Move> = {
  terms: { isOpen: canOfferTerms, make: offerTerms },
  run: {
    isOpen: (enemy) => enemy.rules.jumpDrive && enemy.fight.fleeAt === null && jumpFault(enemy) === null,
    make: (enemy, context) => plotEscape(enemy, ESCAPE_SECONDS, context),
  },
  ram: countdown('ram'),
  overload: countdown('overload'),
  board: { ...countdown('board'), isOpen: (enemy) => crewOf(enemy).length > 0 && countdown('board').isOpen(enemy) },
};

/** Terms are offered once, and only by someone. */
export function canOfferTerms(enemy: Combatant): boolean {
  return enemy.fight.surrender === 'none' && crewOf(enemy).length > 0;
}

export function offerTerms({ fight }: Combatant, { emit }: ShipContext): void {
  fight.surrender = 'offered';
  emit({ kind: 'surrender_offered' });
}

export function plotEscape({ fight }: Combatant, seconds: number, { emit }: ShipContext): void {
  fight.fleeAt = fight.steps + stepsIn(seconds);
  emit({ kind: 'enemy_fleeing' });
}

/** Called each time that the captain thinks. It makes the first of these moves that is open, and each only once. */
export function considerLastMove(enemy: Combatant, moves: readonly LastMove[], context: ShipContext): void {
  const { fight, setup, ship } = enemy;
  if (setup.lastMoves === false || isLastStand(fight)) return;
  // A gun that is mended, and broken again before it fires, does not start the wait afresh.
  if (fight.steps - ship.firedAt < THINK_EVERY_STEPS) delete fight.beatenSteps;
  if (canFight(enemy) || isEscaping(enemy)) return;
  fight.beatenSteps = (fight.beatenSteps ?? 0) + THINK_EVERY_STEPS;
  if (fight.beatenSteps < stepsIn(BEATEN_SECONDS.first)) return;

  const made = fight.lastMoves ?? [];
  const move = moves.find((id) => !made.includes(id) && MOVES[id].isOpen(enemy));
  if (!move) return;
  fight.lastMoves = [...made, move];
  fight.beatenSteps = stepsIn(BEATEN_SECONDS.first - BEATEN_SECONDS.next);
  context.emit({ kind: 'last_move', move });
  MOVES[move].make(enemy, context);
}

/** Only what is broken or spent counts against it: power, ions and hacks come and go. */
function canFight(enemy: Combatant): boolean {
  const { fight, systems, craft } = enemy;
  return (
    liveGuns(enemy).length > 0 ||
    soundBars(systems.artillery) > 0 ||
    craft.some(({ spec }) => isOffensive(spec) && spec.draw <= soundBars(systems.drones)) ||
    fight.crew.some((member) => member.aboard === 'player' && loyaltyOf(member) === 'enemy') ||
    (fight.threats?.some(({ isStopped }) => !isStopped) ?? false)
  );
}

function isEscaping(enemy: Combatant): boolean {
  return enemy.fight.fleeAt !== null && jumpFault(enemy) === null;
}

function soundBars(system: System | undefined): number {
  return system ? system.bars - system.broken : 0;
}
