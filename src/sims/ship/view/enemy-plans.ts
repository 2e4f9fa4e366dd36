// What the enemy will do next, as far as Sensors show it. It asks the same questions that their captain will.
import { bestOf, itemAt } from '../../../kernel/lists';
import { AMBUSH_PATIENCE_STEPS, holdsForVolley, isAimSettled, mustWait, releasesVolley } from '../ai/gunnery';
import { nextThinkingStep, THINK_EVERY_STEPS } from '../ai/orders';
import { CHARACTERS } from '../ai/styles';
import { liveGuns, waitsWhenFull } from '../combat/charging';
import { flightStepsOf } from '../combat/shots';
import type { Combatant, Gun } from '../state/combatant';
import { jumpFault, stepsToJump } from '../systems/engines';
import { SEES } from '../systems/sensors';
import { oddsOf } from './odds';
import type { EnemyJump, NextShot, ShipSummary } from './summary';

export function foretellShot(enemy: Combatant, seen: ShipSummary, player: ShipSummary): NextShot | null {
  const { side, systems, drones, crew, weapons } = seen;
  if (seen.stepsToFire === null || !systems || !crew) return null;
  const { fight, setup, rules } = enemy;
  const captain = setup.captain && rules.aiming ? CHARACTERS[setup.captain] : null;
  const guns = liveGuns(enemy);
  const fullAt = ({ slot }: Gun) => fight.steps + Math.max(1, itemAt(weapons, slot).stepsToFull ?? Infinity);
  function shotOf({ slot }: Gun, at: number, mayBeSooner = false): NextShot {
    const weapon = itemAt(weapons, slot);
    const room = !captain || isAimSettled(weapon) ? weapon.target : null;
    return { slot, steps: at === Infinity ? null : at - fight.steps, mayBeSooner, room };
  }
  if (!captain) return soonest(guns.map((gun) => shotOf(gun, waitsWhenFull(gun) ? Infinity : fullAt(gun))));

  const view = { own: { side, systems, drones, crew, volley: oddsOf(enemy, guns) }, foe: player };
  const isWaiting = mustWait(view);
  const held = guns.filter(({ slot }) => isWaiting || holdsForVolley(view, captain, itemAt(weapons, slot)));
  // Until the captain's next orders, each weapon does as it was last told.
  const orders = nextThinkingStep(fight.steps + 1);
  const shots = guns.map((gun) => {
    if (!waitsWhenFull(gun) && fullAt(gun) <= orders) return shotOf(gun, fullAt(gun));
    return shotOf(gun, held.includes(gun) ? Infinity : Math.max(fullAt(gun), orders + 1));
  });
  // The slowest shot of a volley leaves first.
  const leader = bestOf(held, ({ spec }) => flightStepsOf(enemy, spec));
  if (!leader || isWaiting) return soonest(shots);
  const ready = nextThinkingStep(Math.max(...held.map(fullAt)));
  for (let at = ready; at <= ready + AMBUSH_PATIENCE_STEPS; at += THINK_EVERY_STEPS)
    if (releasesVolley(view, captain, at)) return soonest([...shots, shotOf(leader, at + 1, at > ready)]);
  return soonest(shots);
}

export function foretellJump(enemy: Combatant, stepsToFlee: number | null, sensors: number): EnemyJump | null {
  if (stepsToFlee === null) return null;
  const mayBeLater = sensors < SEES.charge;
  const fault = sensors >= SEES.rooms ? jumpFault(enemy) : null;
  const charging = mayBeLater ? 0 : stepsToJump(enemy);
  if (fault || charging === null) return { steps: null, fault, mayBeLater };
  const now = enemy.fight.steps;
  return { steps: nextThinkingStep(now + Math.max(1, stepsToFlee, charging)) - now, fault, mayBeLater };
}

function soonest(shots: NextShot[]): NextShot | null {
  return bestOf(shots, ({ steps }) => -(steps ?? Number.MAX_VALUE)) ?? null;
}
