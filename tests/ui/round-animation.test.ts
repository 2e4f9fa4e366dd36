import { expect, test } from 'vitest';
import { MONSTERS, PARTY } from '../../src/content/ground-content';
import { PROLOGUE } from '../../src/content/prologue-content';
import { battleRulebook } from '../../src/games/scenarios/battle-rulebook';
import { isOutcome } from '../../src/kernel/contract';
import { entriesOf, lengthOf } from '../../src/kernel/log';
import { startRun, statusOf, step, summaryOf } from '../../src/kernel/run';
import { inSight } from '../../src/sims/battle/summary';
import { fold } from '../../src/ui/screens/battle/playback/fold';
import { tell as logLine } from '../../src/ui/screens/battle/hud/log-words';
import { isWitnessed, openingOf } from '../../src/ui/screens/battle/playback/sightings';
import { RoundAnimation } from '../../src/ui/screens/battle/playback/round-animation';
import { arena, intend, tell } from '../sims/battle/arena';
import { order } from '../sims/playing';

function playRound(run) {
  const [before, seen] = [summaryOf(run), lengthOf(run.events)];
  step(run);
  const events = entriesOf(run.events, seen);
  return { before, events, animation: new RoundAnimation(events, before.units) };
}

const visible = ({ map, units }) => ({
  map,
  units: units.map(({ id, at, health, status, effects }) => [id, at, health, status, effects.map(({ kind }) => kind)]),
});

test.each([1, 4, 7, 10])('at depth %i every event is shown in order, and leads to the real summary', (depth) => {
  const run = startRun({ ...battleRulebook, setup: { party: PARTY, monsters: MONSTERS, depth } }, 'shown');
  while (!isOutcome(statusOf(run))) {
    const { before, events, animation } = playRound(run);
    const times = animation.beats.map(({ endMs }) => endMs);
    expect(animation.beats.map(({ logged }) => logged)).toEqual(events);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(visible(events.map(({ event }) => event).reduce(fold, before))).toEqual(visible(summaryOf(run)));
  }
});

test.each(['a', 'b', 'c', 'd'])('in the fog at Onmaa, seed %s, what is witnessed leads to what is seen', (seed) => {
  const run = startRun({ ...battleRulebook, setup: { lineup: PROLOGUE.lineup } }, seed);
  let unwitnessed = 0;
  while (!isOutcome(statusOf(run))) {
    if (statusOf(run) === 'waiting') order(run, { kind: 'begin' });
    const { before, events: logged } = playRound(run);
    const [events, after] = [logged.map(({ event }) => event), inSight(summaryOf(run))];
    const opening = openingOf(inSight(before), events, after);
    const witnessed = events.filter((event) => isWitnessed(event, opening));
    const shown = witnessed.reduce(fold, opening);
    const units = after.units.map(({ id }) => shown.units.find((unit) => unit.id === id));
    expect(visible({ ...shown, units })).toEqual(visible(after));
    expect(shown.fires.map(({ at }) => at)).toEqual(after.fires.map(({ at }) => at));
    expect(shown.weather).toBe(after.weather);
    unwitnessed += events.length - witnessed.length;
  }
  expect(unwitnessed).toBeGreaterThan(0);
});

test('a walk begins after a pause of 0.2 s', () => {
  const run = order(intend(arena('A....b'), 'b', 'pass'), tell('a', 'move', { to: [2, 0] }));
  expect(playRound(run).animation.glides).toMatchObject([{ unit: 'a', startMs: 200 }]);
});

test('a parting blow lands before the mover leaves its reach', () => {
  const run = order(intend(arena('..Ab'), 'b', 'attack', { target: 'a' }), tell('a', 'move', { to: [0, 0] }));
  const { beats, glides } = playRound(run).animation;
  expect(beats.find(({ logged }) => logged.event.parting).endMs).toBeLessThan(glides[0].startMs);
});

test('healing that finds nothing to mend gets no line in the log', () => {
  const lines = [0, 5].map((amount) => logLine({ kind: 'healed', unit: 'Ranil', amount }, new Map()));
  expect(lines).toEqual([null, ['Ranil is healed for 5.', 'power']]);
});
