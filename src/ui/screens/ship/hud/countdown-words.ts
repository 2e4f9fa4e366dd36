// What is said of the enemy's next shot, and of either ship's jump.
import type { ShipSetup } from '../../../../sims/ship/schema';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import type { FightSummary, JumpFault } from '../../../../sims/ship/view/summary';
import { secondsIn } from '../../../shell/game/clock';
import { roomName } from '../room-name';

/** Without Sensors for its charge, the enemy's rhythm is all there is to go by. */
export function threatOf({ enemy, nextShot }: FightSummary, setup: ShipSetup): string {
  if (nextShot) {
    const { steps, mayBeSooner, room } = nextShot;
    if (steps === null) return 'Holding fire';
    return `Fires ${mayBeSooner ? 'within' : 'in'} ${secondsIn(steps)}${room ? ` at ${roomName(setup.player, room)}` : ''}`;
  }
  if (enemy.weapons.some(({ charge }) => charge !== null)) return 'Not charging';
  return enemy.firingGap === null
    ? 'Charge unseen'
    : `Fired ${secondsIn(enemy.stepsSinceFired)} ago · last gap ${secondsIn(enemy.firingGap)}`;
}

export function escapeOf({ enemy, enemyJump, stepsToFlee, ending }: FightSummary): string | null {
  if (!enemyJump || ending) return null;
  const { steps, fault, mayBeLater } = enemyJump;
  if (steps === null) return `${enemy.name} cannot jump${fault ? `: ${faultWords(fault)}` : ''}`;
  if (!mayBeLater) return `${enemy.name} jumps in ${secondsIn(steps)}`;
  return stepsToFlee === 0 ? `${enemy.name} may jump at any moment` : `${enemy.name} may jump in ${secondsIn(steps)}`;
}

/** Null once the player can jump. */
export function jumpWaitOf({ player: { jumpFault, stepsToJump } }: FightSummary): string | null {
  if (jumpFault) return faultWords(jumpFault);
  return stepsToJump ? secondsIn(stepsToJump) : null;
}

function faultWords({ system, fault }: JumpFault): string {
  return fault === 'unmanned' ? 'no pilot' : `${SYSTEMS[system].name} ${fault === 'unpowered' ? 'off' : fault}`;
}
