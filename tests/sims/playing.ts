import { playHashOf, playHashOfRun } from '../../src/files/play-hash';
import { stampOf } from '../../src/files/rules-stamp';
import { passive } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { entriesOf } from '../../src/kernel/log';
import { send, startRun } from '../../src/kernel/run';

export async function begin(scenario, options = {}, seed = 'test') {
  return startRun(await loadGame({ scenario, options }), seed);
}

/** Sends commands that must all be accepted. */
export function order(run, ...commands) {
  for (const command of commands) {
    const reason = send(run, command);
    if (reason !== null) throw new Error(`${JSON.stringify(command)} was refused: ${reason}`);
  }
  return run;
}

export function playFor(run, steps, bot = passive) {
  return play(run, { bot, until: run.t + steps });
}

export function eventsOf(run, ...kinds) {
  const events = entriesOf(run.events).map(({ t, event }) => ({ t, ...event }));
  return events.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind));
}

/** What a change that leaves play alone must leave alone. Words may change. */
export function goldenOf(run) {
  const history = playHashOf([entriesOf(run.commands), entriesOf(run.events)]);
  return { ...stampOf(run.game), history, state: playHashOfRun(run) };
}
