// A hazard's clock. What it does when it strikes, and all the while, is in its reactions and modifiers.
import { stepsIn } from '../../../kernel/contract';
import type { Random } from '../../../kernel/random';
import { react } from '../modifiers/run-reactions';
import { FLARE_WARNING_SECONDS, type HazardSpec, type ShipContext } from '../schema';
import type { Combatant } from '../state/combatant';

export const FLARE_WARNING_STEPS = stepsIn(FLARE_WARNING_SECONDS);

/** 0 for a hazard that never strikes. */
export function stepsToNextStrike({ strikes }: HazardSpec, random: Random): number {
  return strikes ? random.between(stepsIn(strikes.seconds[0]), stepsIn(strikes.seconds[1])) : 0;
}

export function runHazard(combatant: Combatant, context: ShipContext): void {
  const { fight, setup } = combatant;
  const { random, emit } = context;
  if (fight.hazardSteps === 0) return;
  const isFlare = setup.hazard.strikes?.flare;
  fight.hazardSteps -= 1;
  if (isFlare && fight.hazardSteps === FLARE_WARNING_STEPS) emit({ kind: 'flare_warning' });
  if (fight.hazardSteps > 0) return;

  fight.hazardSteps = stepsToNextStrike(setup.hazard, random);
  if (isFlare) emit({ kind: 'flare' });
  for (const target of [combatant, combatant.foe]) react(target, (moment) => moment === 'hazard_strike', context);
}
