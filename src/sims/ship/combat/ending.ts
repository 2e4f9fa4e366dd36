import { type Outcome, stepsIn } from '../../../kernel/contract';
import type { Combatant, Ruling } from '../state/combatant';
import { hurt, boardersOf } from '../crew/members';
import { whyNoJump } from '../systems/engines';
import type { CommandOf, Ending, ShipContext } from '../schema';
import { isLastStand } from './script';
import { bringHome } from '../systems/teleporter';
import { clonesOf, hasCrewLeft, returnClone } from '../crew/clones';

/** With no hull lost and nobody killed for this long, neither ship can hurt the other, and the enemy leaves. */
export const STALEMATE_STEPS = stepsIn(75);
export const STALEMATE_WARNING_STEPS = stepsIn(20);

/** The player's loss is looked for first, so a fight that both ships lose in one step is a defeat. */
export function checkEnd(player: Combatant, context: ShipContext): void {
  const { fight, foe: enemy } = player;
  if (fight.outcome) return;
  const playerLoss = lossOf(player);
  if (playerLoss) return endFight(player, 'defeat', playerLoss, context);
  const enemyLoss = lossOf(enemy);
  if (enemyLoss === 'destroyed') loseBoarders(player, 'ship_lost', context);
  if (enemyLoss) return endAfterLosses(player, 'victory', enemyLoss, context);

  const stepsLeft = stepsToStalemate(player);
  if (stepsLeft === STALEMATE_WARNING_STEPS) context.emit({ kind: 'stalemate_warning' });
  if (stepsLeft > 0) return;
  bringHome(player, context);
  endFight(player, 'draw', 'stalemate', context);
}

/** Infinity if the enemy will never tire of it. */
export function stepsToStalemate({ fight, setup }: Combatant): number {
  return setup.captain && !isLastStand(fight) ? fight.lastHarmAt + STALEMATE_STEPS - fight.steps : Infinity;
}

/** Whichever ship jumps, the player's boarders are left with the enemy. */
export function orderJump(combatant: Combatant): Ruling {
  const player = combatant.of('player');
  return (
    whyNoJump(combatant) ??
    ((context) => {
      loseBoarders(player, 'left_behind', context);
      endAfterLosses(player, combatant === player ? 'fled' : 'draw', 'jumped', context);
    })
  );
}

export function answerSurrender(player: Combatant, { accept }: CommandOf<'answer_surrender'>): Ruling {
  const { fight } = player;
  if (fight.surrender !== 'offered') return 'No surrender has been offered.';
  return (context) => {
    fight.surrender = accept ? 'none' : 'refused';
    if (accept) endFight(player, 'victory', 'surrendered', context);
  };
}

/** A ship that never had a crew cannot lose it, and one at its last stand fights on without. */
function lossOf(combatant: Combatant): Ending | null {
  const { ship, spec, fight, side } = combatant;
  if (ship.hull === 0) return 'destroyed';
  if (side === 'enemy' && isLastStand(fight)) return null;
  return spec.crew.length > 0 && !hasCrewLeft(combatant) ? 'crew_lost' : null;
}

function loseBoarders(player: Combatant, cause: 'ship_lost' | 'left_behind', context: ShipContext): void {
  for (const member of boardersOf(player)) hurt(player, member, member.health, cause, context);
}

function endAfterLosses(player: Combatant, outcome: Outcome, ending: Ending, context: ShipContext): void {
  const loss = lossOf(player);
  endFight(player, loss ? 'defeat' : outcome, loss ?? ending, context);
}

/** No mind stays controlled, and a ship that goes on finishes its clones. */
function endFight(player: Combatant, outcome: Outcome, ending: Ending, context: ShipContext): void {
  const { fight } = player;
  for (const member of fight.crew) if (member.isControlled) delete member.isControlled;
  if (outcome !== 'defeat') for (const dead of clonesOf(player)) returnClone(player, dead, context);
  fight.outcome = outcome;
  fight.ending = ending;
  fight.shots = [];
  context.emit({ kind: 'fight_ended', outcome, ending });
}
