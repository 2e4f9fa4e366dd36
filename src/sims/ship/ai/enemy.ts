import type { Combatant } from '../state/combatant';
import { rulingOn } from '../commands';
import type { ShipCommand, ShipContext } from '../schema';
import { isLastStand } from '../combat/script';
import { viewFrom } from '../view/fight';
import { aimRoughly } from './gunnery';
import { canOfferTerms, considerLastMove, offerTerms, plotEscape } from './last-moves';
import { nextThinkingStep, ordersFor } from './orders';
import { CHARACTERS } from './styles';
import { planAbility } from './abilities';
import { shipStat } from '../modifiers/modifier';

/** The player's time to stop a coward, by breaking its helm or its engines. */
const PLOTTING_SECONDS = 20;

/** The enemy's captain sees what its own Sensors show, and acts through the player's commands. */
export function commandEnemy(enemy: Combatant, context: ShipContext): void {
  const { fight, setup, ship, spec } = enemy;
  if (!setup.captain || fight.steps !== nextThinkingStep(fight.steps)) return;
  const character = CHARACTERS[setup.captain];
  const hullShare = isLastStand(fight) ? 1 : ship.hull / spec.hull;

  const surrendersBelow = shipStat(enemy, 'surrender_hull', character.surrendersBelow * 100) / 100;
  if (hullShare <= surrendersBelow && canOfferTerms(enemy)) return offerTerms(enemy, context);
  if (hullShare <= character.fleesBelow && fight.fleeAt === null) plotEscape(enemy, PLOTTING_SECONDS, context);
  considerLastMove(enemy, character.lastMoves, context);
  if (fight.surrender === 'offered') return;

  const view = viewFrom(enemy);
  const commands: ShipCommand[] = ordersFor(view, character, aimRoughly(character, context.random));
  commands.push(...planAbility(view));
  if (fight.fleeAt !== null && fight.steps >= fight.fleeAt) commands.push({ kind: 'jump' });
  for (const command of commands) {
    const ruling = rulingOn(enemy, command);
    if (typeof ruling !== 'string') ruling(context);
  }
}
