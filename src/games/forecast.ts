// How a ship fight is likely to go from here, found by playing it out many times.
import { stepsIn } from '../kernel/contract';
import { sumOf } from '../kernel/lists';
import { Random } from '../kernel/random';
import { THINK_EVERY_STEPS } from '../sims/ship/ai/orders';
import { imagine } from '../sims/ship/forecast/imagine';
import type { Fight, PresetId, ShipCommand, ShipContext } from '../sims/ship/schema';
import type { Sighting } from '../sims/ship/forecast/sighting';
import { shipSimulation } from '../sims/ship/simulation';
import { shipVeteran } from '../sims/ship/ai/veteran';
import { type Rate, rateOf, Z_95 } from './totals';

export const TRIES = 50;
/** A fight that goes on longer than this is neither won nor lost. */
export const HORIZON_STEPS = stepsIn(300);
/** The spread of fewer tries than this says too little to narrow an interval. */
const FEWEST_FOR_A_SPREAD = 5;

export type Split = 'current' | PresetId;

export interface ForecastRow {
  split: Split;
  tries: number;
  wins: Rate;
  defeats: Rate;
  /** The mean, and its 95% interval. */
  hullCost: { mean: number; low: number; high: number };
}

interface Try {
  outcome: Fight['outcome'];
  hullCost: number;
}

export function splitsFor({ summary }: Sighting): Split[] {
  return ['current', ...summary.player.presets.map(({ id }) => id)];
}

/** Yields every row after each round of tries. A round gives each split the same stream, to compare them fairly. */
export function* forecast(sighting: Sighting, splits = splitsFor(sighting)): Generator<ForecastRow[]> {
  const results = splits.map((split) => ({ split, tries: new Array<Try>() }));
  for (let round = 0; round < TRIES; round++) {
    for (const { split, tries } of results) tries.push(tryOnce(sighting, split, Random.fromSeed(`forecast/${round}`)));
    yield results.map(({ split, tries }) => rowOf(split, tries, sighting.summary.player.hull));
  }
}

/** The `veteran` plays the fight out, in place. Neither it nor a tied preset moves the power. */
function playHeld(fight: Fight, context: ShipContext): void {
  const horizon = fight.steps + HORIZON_STEPS;
  for (const preset of fight.player.presets) preset.moment = null;
  while (!fight.outcome && fight.steps < horizon) {
    const status = shipSimulation.status(fight);
    if (status === 'waiting' || fight.steps % THINK_EVERY_STEPS === 0) {
      const orders = shipVeteran({ t: fight.steps, status, summary: shipSimulation.summary(fight, context.setup) });
      for (const order of orders) if (order.kind !== 'power') obey(fight, order, context);
    }
    if (!fight.outcome) shipSimulation.step(fight, context);
  }
}

function obey(fight: Fight, command: ShipCommand, context: ShipContext): void {
  if (shipSimulation.refusal(fight, command, context.setup) === null) shipSimulation.apply(fight, command, context);
}

function tryOnce(sighting: Sighting, split: Split, random: Random): Try {
  const { fight, context } = imagine(sighting, random);
  if (split !== 'current') obey(fight, { kind: 'preset', preset: split }, context);
  playHeld(fight, context);
  return { outcome: fight.outcome, hullCost: sighting.summary.player.hull - fight.player.hull };
}

function rowOf(split: Split, tries: Try[], hull: number): ForecastRow {
  const { length } = tries;
  const rateOfEnding = (ending: Try['outcome']) =>
    rateOf(tries.filter(({ outcome }) => outcome === ending).length, length);
  const mean = sumOf(tries, ({ hullCost }) => hullCost) / length;
  const variance = sumOf(tries, ({ hullCost }) => (hullCost - mean) ** 2) / (length - 1);
  const margin = length < FEWEST_FOR_A_SPREAD ? hull : Z_95 * Math.sqrt(variance / length);
  return {
    split,
    tries: length,
    wins: rateOfEnding('victory'),
    defeats: rateOfEnding('defeat'),
    hullCost: { mean, low: Math.max(0, mean - margin), high: Math.min(hull, mean + margin) },
  };
}
