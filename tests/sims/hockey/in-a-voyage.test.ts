import { expect, test } from 'vitest';
import { ODDS, TEAMS } from '../../../src/content/hockey-content';
import { oddsOn } from '../../../src/sims/voyage/station/odds';
import { loadGame } from '../../../src/games/scenarios';
import { range } from '../../../src/kernel/lists';
import { refusalOf, startRun, statusOf } from '../../../src/kernel/run';
import { MATCH_STEPS, SUDDEN_DEATH_STEPS } from '../../../src/sims/hockey/ending';
import { checksOnGuest, matchWinner, withGuest } from '../../../src/sims/hockey/guest';
import { matchSchema, matchSetupSchema } from '../../../src/sims/hockey/schema';
import { eventsOf, playFor } from '../playing';

const game = await loadGame({ scenario: 'hockey', options: {} });

function matchWith(changes, playedSteps = 0, seed = 'a') {
  const run = startRun({ ...game, setup: matchSetupSchema.parse(Object.assign({}, game.setup, changes)) }, seed);
  run.state.playedSteps = playedSteps;
  return run;
}

test('a tie is a draw, unless there is sudden death, which the first goal ends', () => {
  expect(statusOf(playFor(matchWith({}, MATCH_STEPS - 1), 100))).toBe('draw');
  const run = playFor(matchWith({ suddenDeath: true }, MATCH_STEPS - 1), SUDDEN_DEATH_STEPS);
  const events = eventsOf(run, 'sudden_death', 'goal', 'final_horn');
  expect(events.map(({ kind }) => kind)).toEqual(['sudden_death', 'goal', 'final_horn']);
  expect(matchWinner(run.state)).toBe(events[1].team);
});

test('a lead at full time needs no sudden death, and is judged from the coached side', () => {
  const run = matchWith({ suddenDeath: true, coached: 'away' }, MATCH_STEPS - 1);
  run.state.away.goals = 1;
  expect(matchWinner(run.state)).toBeNull();
  expect(refusalOf(run, { kind: 'coach', team: 'home', tactic: 'trap' })).toMatch(/cannot change sides/);
  expect(statusOf(playFor(run, 100))).toBe('victory');
});

test('a shoot-out bounds sudden death, and is fair to equal teams', () => {
  const ends = range(200).map((seed) => {
    const run = matchWith({ suddenDeath: true, away: TEAMS[0] }, MATCH_STEPS + SUDDEN_DEATH_STEPS - 1, `${seed}`);
    return matchWinner(matchSchema.parse(playFor(run, 100).state));
  });
  expect(ends).not.toContain(null);
  expect(Math.abs(ends.filter((side) => side === 'home').length - 100)).toBeLessThan(20);
});

test('a guest replaces one forward, skates by speed and shoots by attack', () => {
  const guestIn = (sheet) => withGuest(TEAMS[0], { name: 'Ada', ...sheet }).roster.filter(({ guest }) => guest);
  expect(guestIn({ speed: 6, attack: 10 })).toMatchObject([{ name: 'Ada', skating: 55, shooting: 55 }]);
  expect(guestIn({ speed: 4, attack: 99 })).toMatchObject([{ skating: 37, shooting: 100 }]);
});

test('checks on the guest are counted, and no others', () => {
  const home = withGuest(TEAMS[0], { name: 'Ada', speed: 6, attack: 10 });
  const run = playFor(matchWith({ home, away: TEAMS[5] }), MATCH_STEPS);
  const { id } = run.state.bodies[home.roster.findIndex(({ guest }) => guest)];
  const taken = eventsOf(run, 'check').filter(({ on }) => on === id).length;
  expect(taken).toBeGreaterThan(0);
  expect(checksOnGuest(run.state)).toBe(taken);
});

test('the odds cover every pair of teams, and a stranger is even money', () => {
  const ids = TEAMS.map(({ id }) => id);
  expect(ODDS.map(({ home, away }) => [home, away])).toEqual(
    ids.flatMap((home) => ids.filter((away) => away !== home).map((away) => [home, away])),
  );
  expect(oddsOn({ home: 'admirals', away: 'clerks' }, 'home', { odds: ODDS }).winPercent).toBeGreaterThan(70);
  expect(oddsOn({ home: 'admirals', away: 'strangers' }, 'home', { odds: ODDS }).winPercent).toBe(50);
});
