import fc from 'fast-check';
import { expect, test } from 'vitest';
import { random } from '../../../src/games/bots';
import { play } from '../../../src/games/play';
import { statusOf, step, summaryOf } from '../../../src/kernel/run';
import { collide } from '../../../src/sims/hockey/physics/collisions';
import { FASTEST_SHOT } from '../../../src/sims/hockey/ai/plays';
import { begin, eventsOf, playFor } from '../playing';
import { drill } from './ice';
import { isInNet, isOnRink, matchFaults } from './invariants';

const within = (least, most) => fc.integer({ min: least * 1000, max: most * 1000 }).map((value) => value / 1000);

test('the fastest shot passes through no post, board or side of a net, and gains no speed', async () => {
  const from = fc
    .record({ x: within(60, 99), y: within(-25, 25) })
    .filter((at) => isOnRink({ x: at.x + 0.2, y: at.y * 1.02 }) && !isInNet({ x: at.x, y: at.y * 0.85 }));
  const property = fc.asyncProperty(from, fc.record({ x: within(88, 94), y: within(-4, 4) }), async (start, aim) => {
    const scale = FASTEST_SHOT / (Math.hypot(aim.x - start.x, aim.y - start.y) || 1);
    const run = await drill(
      { home_centre: [-90, 30] },
      { ...start, vx: (aim.x - start.x) * scale, vy: (aim.y - start.y) * scale },
    );
    const { puck } = run.state;
    for (let steps = 0; steps < 40 && run.state.phase === 'play'; steps++) {
      const before = { ...puck };
      step(run);
      const isFromTheFront = before.x <= 89.25 && Math.abs(puck.x - 89) < 0.01 && Math.abs(puck.y) <= 2.76;
      const onPost = Math.hypot(puck.x - 89, Math.abs(puck.y) - 3) < 0.249;
      const hasGained = Math.hypot(puck.vx, puck.vy) > Math.hypot(before.vx, before.vy) + 1e-9;
      expect([isOnRink(puck), onPost, hasGained, run.state.phase === 'goal' ? isFromTheFront : !isInNet(puck)]).toEqual(
        [true, false, false, true],
      );
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 600, unbiased: true });
});

test('a collision keeps momentum and never adds energy', () => {
  const mover = fc.record({ vx: within(-145, 145), vy: within(-145, 145), mass: fc.constantFrom(0.375, 195, 900) });
  const property = fc.property(mover, mover, within(0, 7), fc.constantFrom(0.18, 0.4, 1), (a, b, angle, bounce) => {
    const sum = (valueOf) => valueOf(a) * a.mass + valueOf(b) * b.mass;
    const measure = () => [sum(({ vx, vy }) => vx * vx + vy * vy), sum(({ vx }) => vx)];
    const [energy, momentum] = measure();
    collide(a, a.mass, b, b.mass, { x: Math.cos(angle), y: Math.sin(angle) }, bounce);
    expect(measure()[0]).toBeLessThanOrEqual(energy * (1 + 1e-12));
    expect(measure()[0]).toBeGreaterThanOrEqual(bounce === 1 ? energy * (1 - 1e-12) : 0);
    expect(measure()[1]).toBeCloseTo(momentum, 5);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test.each(['open', 'league'])('under %s rules, a whole match keeps its invariants and never stalls', async (rules) => {
  const broken = new Set();
  const afterStep = ({ state }) => matchFaults(null, state).forEach((fault) => broken.add(fault));
  const runs = await Promise.all(
    [random, () => []].map(async (bot, seed) =>
      play(await begin('hockey', { rules }, `${seed}`), { bot, until: 60_000, afterStep }),
    ),
  );
  expect([[...broken], runs.map((run) => summaryOf(run).clock)]).toEqual([[], [600, 600]]);
  const times = eventsOf(runs[1], 'pass', 'shot', 'faceoff').map(({ t }) => t);
  expect(Math.max(...times.map((t, index) => t - (times[index - 1] ?? 0)))).toBeLessThan(30 * 60);
});

test('a goal stops the clock, and everyone returns to their starting places', async () => {
  const run = await begin('hockey');
  const placesOf = ({ bodies, puck }) => [...bodies, puck].map(({ x, y }) => [x, y]);
  const opening = summaryOf(run);
  expect(opening.bodies.map(({ role }) => role[0]).join('')).toBe('gddfffgddfffr');
  while (run.state.phase !== 'goal') step(run);
  const { clock, home, away } = summaryOf(run);
  while (run.state.phase !== 'faceoff') step(run);
  expect([summaryOf(run).clock, home.goals + away.goals, placesOf(summaryOf(run))]).toEqual([
    clock,
    1,
    placesOf(opening),
  ]);
});

test('more goals wins', async () => {
  const outcomeAt = async (home, away) => {
    const run = await drill({}, {});
    run.state.playedSteps = 35_999;
    [run.state.home.goals, run.state.away.goals] = [home, away];
    return statusOf(playFor(run, 1));
  };
  expect([await outcomeAt(2, 1), await outcomeAt(1, 2), await outcomeAt(1, 1)]).toEqual(['victory', 'defeat', 'draw']);
});
