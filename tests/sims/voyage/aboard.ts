import { passive } from '../../../src/games/bots';
import { play } from '../../../src/games/play';
import { loadGame } from '../../../src/games/scenarios';
import { startRun, statusOf, summaryOf } from '../../../src/kernel/run';
import { order } from '../playing';
import { writtenEventSchema } from '../../../src/sims/voyage/events/schema';

/** A voyage at its first beacon. `changes` are laid over its state, and `events` replace the written ones. */
export async function setOut({ options = {}, seed = 'test', events = null, ...changes } = {}) {
  const game = await loadGame({ scenario: 'voyage', options });
  const stories = events?.map((event) => writtenEventSchema.parse(event)) ?? game.setup.stories;
  const run = startRun({ ...game, setup: { ...game.setup, stories } }, seed);
  Object.assign(run.state, changes);
  return run;
}

export const interludeOf = (run) => summaryOf(run).interlude;
export const sceneOf = (run) => interludeOf(run).scene;

/** Jumps to a beacon that the ship has not seen, having first made it one of this kind. */
export function arriveAt(run, kind, { mayHail = false } = {}) {
  const { chart, sector, seen } = run.state;
  const hails = run.game.setup.stories.filter(({ id, where }) => where === 'hostile' && !seen.includes(id));
  if (kind === 'hostile' && !mayHail) seen.push(...hails.map(({ id }) => id));
  const index = chart.beacons[chart.trail.at(-1)].links.findLast((link) => !chart.trail.includes(link));
  Object.assign(chart.beacons[index], { kind, hazard: 'none' });
  return order(run, { kind: 'travel', beacon: `s${sector}_b${index}` });
}

/** Goes straight to the exit, and through it, until the ship is in this sector. */
export function skipTo(run, sector) {
  while (run.state.sector < sector) {
    const { chart } = run.state;
    chart.trail.push(chart.beacons.length - 1);
    order(run, { kind: 'choose_sector', sector: chart.onward[0] });
  }
  return run;
}

/** Docks at this sector's own station, with the fleet no nearer than one jump brings it. */
export function dockIn(run, sector) {
  const { chart } = skipTo(run, sector).state;
  const index = chart.beacons.findIndex(({ kind }) => kind === 'station');
  chart.trail.push(chart.beacons[index].links[0]);
  return order(run, { kind: 'travel', beacon: `s${sector}_b${index}` });
}

export function eventWith(choice, id = 'trial') {
  const wait = { label: 'Wait.', results: [{ text: 'Nothing.' }] };
  return { id, name: 'Trial', text: 'Something.', choices: [{ label: 'Act.', ...choice }, wait] };
}

/** Meets an event whose first choice has this result, and takes it. */
export async function undergo(result, changes = {}) {
  const run = await setOut({ events: [eventWith({ results: [{ text: 'So.', ...result }] })], ...changes });
  return order(arriveAt(run, 'plain'), { kind: 'choose', choice: 0 });
}

/** Plays the nested game to its end, and stops before leaving it. */
export function finishEncounter(run, bot = passive) {
  while (!summaryOf(run).isEncounterOver) {
    const isOver = () => statusOf(run) === 'waiting' && summaryOf(run).isEncounterOver;
    for (let step = 0; step < 600 && !isOver(); step++) play(run, { bot, until: run.t + 1 });
  }
  return run;
}

/** Begins a fight, lets `rig` change it so that it is over at the next step, and leaves it. */
export function fightRigged(run, rig) {
  order(run, { kind: 'continue' });
  rig(run.state.scene.game.state);
  return order(finishEncounter(run), { kind: 'leave_encounter' });
}

export const sinkEnemy = (fight) => void (fight.enemy.hull = 0);
