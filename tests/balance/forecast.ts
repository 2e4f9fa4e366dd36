import { SHIP_CONTENT } from '../../src/content/ship-content';
import { forecast, HORIZON_STEPS } from '../../src/games/forecast';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { stepsIn } from '../../src/kernel/contract';
import { Random } from '../../src/kernel/random';
import { send, startRun, statusOf } from '../../src/kernel/run';
import { PRESETS } from '../../src/sims/ship/schema';
import { sightingOf } from '../../src/sims/ship/forecast/sighting';
import { shipVeteran } from '../../src/sims/ship/ai/veteran';
import { meanOf } from './trials';

const HAZARDS = SHIP_CONTENT.hazards.map(({ id }) => id);

const POSITIONS = 200;

const powerHeld = (view) => shipVeteran(view).filter(({ kind }) => kind !== 'power');

/** Any ship against any enemy under any hazard, up to a minute in, on the veteran's split or a preset. */
async function anyPosition(random) {
  const options = {
    ship: random.pick(SHIP_CONTENT.ships).id,
    enemy: random.pick(SHIP_CONTENT.enemies).id,
    hazard: random.chance(50) ? 'none' : random.pick(HAZARDS),
  };
  const run = startRun(await loadGame({ scenario: 'skirmish', options }), `position-${random.next()}`);
  play(run, { bot: shipVeteran, until: random.between(0, stepsIn(60)) });
  if (statusOf(run) !== 'realtime') return anyPosition(random);
  if (random.chance(60)) send(run, { kind: 'preset', preset: random.pick(PRESETS) });
  return run;
}

/** Each position is forecast, and then the real fight is played out once. */
async function brierOverBaseline() {
  const random = Random.fromSeed('forecast');
  const cases = [];
  while (cases.length < POSITIONS) {
    const run = await anyPosition(random);
    const [{ wins }] = [...forecast(sightingOf(run.state, run.game.setup), ['current'])].at(-1);
    play(run, { bot: powerHeld, until: run.t + HORIZON_STEPS });
    cases.push({ said: wins.rate, won: Number(statusOf(run) === 'victory') });
  }
  const winRate = meanOf(cases, ({ won }) => won);
  const brier = meanOf(cases, ({ said, won }) => (said - won) ** 2);
  const baseline = winRate * (1 - winRate);
  const meanSaid = meanOf(cases, ({ said }) => said);
  console.log(`Brier score ${brier.toFixed(3)}, and ${baseline.toFixed(3)} for always giving the overall win rate.`);
  console.log(`Won ${(100 * winRate).toFixed(1)}% of ${POSITIONS}; forecast ${(100 * meanSaid).toFixed(1)}%.`);
  return brier / baseline;
}

export const forecastBalance = [
  { name: 'forecast: Brier score over that of the overall win rate', atMost: 0.99, measure: brierOverBaseline },
];
