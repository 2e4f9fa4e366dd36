// A nebula's rule is in sensors.ts, and an ion storm's in power.ts.
import { stepsIn } from '../../../kernel/contract';
import type { Random } from '../../../kernel/random';
import type { Combatant } from '../state/combatant';
import { ignite } from './fire';
import type { Hazard, ShipContext } from '../schema';
import { launch } from './shots';

export const HAZARD_FACTS: Record<Hazard, { name: string; description: string }> = {
  none: { name: 'Open space', description: 'Nothing out here but the two of you.' },
  asteroid_field: {
    name: 'Asteroid field',
    description: 'A rock flies at each ship every 7 to 12 s. Shields and evasion work on it.',
  },
  solar_flare: {
    name: 'Solar flare',
    description: 'About every 30 s a flare starts two fires on each ship, or one if a shield layer is up.',
  },
  nebula: { name: 'Nebula', description: 'Sensors are blind, on both ships.' },
  ion_storm: { name: 'Ion storm', description: 'Both reactors give only half their bars.' },
};

export const FLARE_WARNING_STEPS = stepsIn(5);
const GAP_SECONDS: Partial<Record<Hazard, [number, number]>> = { asteroid_field: [7, 12], solar_flare: [26, 34] };

/** 0 for a hazard that never strikes. */
export function stepsToNextStrike(hazard: Hazard, random: Random): number {
  const gap = GAP_SECONDS[hazard];
  return gap ? random.between(stepsIn(gap[0]), stepsIn(gap[1])) : 0;
}

export function runHazard(combatant: Combatant, context: ShipContext): void {
  const { fight, setup } = combatant;
  const { random, emit } = context;
  if (fight.hazardSteps === 0) return;
  const isFlare = setup.hazard === 'solar_flare';
  fight.hazardSteps -= 1;
  if (isFlare && fight.hazardSteps === FLARE_WARNING_STEPS) emit({ kind: 'flare_warning' });
  if (fight.hazardSteps > 0) return;

  fight.hazardSteps = stepsToNextStrike(setup.hazard, random);
  if (isFlare) emit({ kind: 'flare' });
  for (const target of [combatant, combatant.foe]) {
    const anyRoom = () => random.pick(target.compartments);
    if (!isFlare) launch(target, null, anyRoom().plan.index, 0, context);
    else for (let fires = target.ship.shieldLayers > 0 ? 1 : 2; fires > 0; fires--) ignite(target, anyRoom(), context);
  }
}
