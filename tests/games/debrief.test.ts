import { describe, expect, test } from 'vitest';
import { findBot, passive } from '../../src/games/bots';
import { debriefOf } from '../../src/games/debrief';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { sumOf } from '../../src/kernel/lists';
import { entriesOf } from '../../src/kernel/log';
import { hashRun, send, startRun, summaryOf } from '../../src/kernel/run';
import { begin, order } from '../sims/playing';
import { gun, power, range, target } from '../sims/ship/range';
import { thrownFight } from '../voyage-fights';

async function played(scenario, botName, { until = 50_000, options = {} } = {}) {
  const game = await loadGame({ scenario, options });
  return play(startRun(game, 'a'), { bot: botName ? findBot(botName, game) : passive, until });
}

const ledger = ({ ledgers }, title) => ledgers.find((each) => each.title === title);
const line = ({ graphs }, title, name) =>
  graphs.find((graph) => graph.title === title).lines.find((each) => each.name === name).values;

test('a duel lost by doing nothing is put down to the enemy’s gun and the player’s shields', async () => {
  const run = await played('classic', null, { options: { enemyInterval: '0.5' } });
  const debrief = await debriefOf(run);
  const { maxHull } = summaryOf(run).player;
  expect(ledger(debrief, 'Hull lost').sources).toEqual([{ name: 'Picket Gun', amount: maxHull }]);
  expect(debrief.explanation).toMatch(
    `Picket Gun took all ${maxHull} hull you lost. You lost all of it with power in Shields`,
  );
  const hull = line(debrief, 'Hull', 'Yours');
  expect([hull[0], hull.at(-1), debrief.times.at(-1)]).toEqual([maxHull, 0, run.t / 60]);
});

test('power that is taken away is named as the cause', async () => {
  const run = startRun(await loadGame({ scenario: 'classic', options: {} }), 'a');
  for (const system of ['shields', 'weapons']) expect(send(run, { kind: 'power', system, level: 0 })).toBeNull();
  const debrief = await debriefOf(play(run, { bot: passive, until: 1800 }));
  expect(debrief.explanation).toMatch(
    'Shields had too little power for a layer while you lost all of it. Weapons had no power for 100% of the fight.',
  );
  expect(new Set(line(debrief, 'Power', 'Shields'))).toEqual(new Set([0]));
});

test('no ten seconds of a fight cost more than the worst, which holds the exact run at its start', async () => {
  const run = await played('skirmish', 'veteran');
  const { worst } = await debriefOf(run);
  const hits = entriesOf(run.events).filter(({ event }) => event.kind === 'hull_hit' && event.side === 'player');
  const lostAfter = (from) => sumOf(hits, ({ t, event }) => (t > from && t <= from + 600 ? event.damage : 0));
  const most = Math.max(...hits.map(({ t }) => lostAfter(t - 1)));
  expect([lostAfter(worst.run.t), ledger(worst, 'Hull lost').total]).toEqual([most, most]);
  expect(worst.to - worst.from).toBeCloseTo(10);
  expect(hashRun(worst.run)).toBe(hashRun(await played('skirmish', 'veteran', { until: worst.run.t })));
});

test('a fight without harm has no worst stretch', async () => {
  const debrief = await debriefOf(await played('classic', 'veteran'));
  expect([debrief.worst, debrief.explanation]).toEqual([null, 'Nothing reached your hull.']);
});

test.each(['boarding', 'onmaa'])(
  '%s is told in rounds, and its health ends as the summary’s does',
  async (scenario) => {
    const run = await played(scenario, 'random');
    const debrief = await debriefOf(run);
    const summary = summaryOf(run);
    const { units, round } = summary.battle ?? summary;
    const ours = units.filter(({ side, status }) => side === 'player' && status !== 'pending');
    expect(line(debrief, 'Health', 'Yours').at(-1)).toBe(sumOf(ours, ({ health }) => health));
    expect([debrief.unit, debrief.times.at(-1), debrief.worst.to - debrief.worst.from]).toEqual(['round', round, 3]);
    expect(ledger(debrief, 'Health lost').sources.filter(({ name }) => /\d$|unseen/.test(name))).toEqual([]);
  },
);

test('an expedition counts its hazards beside its fights', async () => {
  const run = await played('derelict', 'veteran');
  const { sources } = ledger(await debriefOf(run), 'Health lost');
  const vacuum = sumOf(entriesOf(run.events), ({ event }) => (event.hazard === 'vacuum' ? event.damage : 0));
  expect(sources).toContainEqual({ name: 'Vacuum', amount: vacuum });
  expect(sources.length).toBeGreaterThan(1);
});

test('a match is told by its own clock, from the home bench', async () => {
  const run = await played('hockey', 'veteran', { until: 8400 });
  const debrief = await debriefOf(run);
  const { clock, away } = summaryOf(run);
  expect([debrief.times.at(-1), ledger(debrief, 'Goals against').total]).toEqual([clock, away.goals]);
  expect(line(debrief, 'Shots on goal', away.name).at(-1)).toBe(away.shots);
});

test('a voyage’s debrief is of its latest fight, from the seed or an earlier copy, in it or after it', async () => {
  const { earlier, run } = await thrownFight();
  const figuresOf = ({ times, graphs, ledgers }) => ({ times, graphs, ledgers });
  const figures = figuresOf(await debriefOf(run));
  expect(figures.times.at(-1)).toBe(summaryOf(run).encounter.steps / 60);
  expect(figuresOf(await debriefOf(run, { earlier }))).toEqual(figures);
  send(run, { kind: 'leave_encounter' });
  expect(figuresOf(await debriefOf(run, { earlier }))).toEqual(figures);
});

test('a voyage that has had no fight has no debrief', async () => {
  expect(await debriefOf(await played('voyage', null, { until: 0 }))).toBeNull();
});

test('progress rises, and the work stops when its listener throws', async () => {
  const shares = [];
  const onProgress = (share) => {
    if (shares.push(share) === 3) throw new Error('Enough.');
  };
  await expect(debriefOf(await played('classic', null, { until: 600 }), { onProgress })).rejects.toThrow('Enough.');
  expect(shares[0] < shares[1] && shares[1] < shares[2] && shares[2] < 1).toBe(true);
});

describe('a lost ship fight is put down to its real cause', () => {
  const explained = async (run) => (await debriefOf(play(run, { bot: passive, until: 20_000 }))).explanation;

  test('the air, and why there was none', async () => {
    expect(await explained(order(range(), power('oxygen', 0)))).toMatch(
      /^Lack of air killed the 1 crew you lost. Oxygen had no power./,
    );
    expect(await explained(order(range(), { kind: 'vent', room: 'hold_b' }))).toMatch('An airlock was left open.');
  });

  test('not the shields, when the crew suffocate under fire', async () => {
    const run = await begin('skirmish', { enemy: 'cinder_corsair' }, '5');
    const explanation = await explained(order(run, { kind: 'preset', preset: 'brace' }, power('oxygen', 0)));
    expect(explanation).toMatch(/^Lack of air killed .* Oxygen (had no power|was knocked out)/);
    expect(explanation).not.toMatch('Shields');
  });

  test('boarders', async () => {
    const crew = ['a skarrow pilot', 'b skarrow weapons', 'c skarrow teleporter', 'd skarrow teleporter'];
    const run = range({
      player: { crew: ['ada cog medbay'], without: ['doors'] },
      enemy: { crew },
      captain: 'boarder',
    });
    expect(await explained(run)).toMatch(/^Boarders killed the 1 crew you lost./);
  });

  test('fire', async () => {
    const player = { power: { oxygen: 3 }, crew: ['ada human weapons'], pasts: [{ health: 3 }] };
    const enemy = { power: { weapons: 4 }, weapons: [gun({ damage: 0, firePercent: 100 })] };
    expect(await explained(range({ player, enemy, captain: 'brawler' }))).toMatch(/^Fire killed/);
  });

  test('guns that never fired, or never got through', async () => {
    const enemy = { power: { shields: 8, weapons: 4 }, weapons: [gun({ damage: 3 })] };
    const player = { power: { weapons: 2 }, weapons: [gun({ charge: 2 })] };
    const setup = { player, enemy, captain: 'brawler' };
    expect(await explained(range(setup))).toMatch('Your guns never fired.');
    expect(await explained(order(range(setup), target('pilot')))).toMatch('Your guns never got through');
  });
});
