import { describe, expect, test } from 'vitest';
import { CATALOGUE, MONSTERS, PARTY } from '../../../src/content/ground-content';
import { PROLOGUE } from '../../../src/content/prologue-content';
import { battleRulebook } from '../../../src/games/scenarios/battle-rulebook';
import { isOutcome } from '../../../src/kernel/contract';
import { range } from '../../../src/kernel/lists';
import { Random } from '../../../src/kernel/random';
import { choicesOf, copyRun, hashRun, send, startRun, statusOf, step, summaryOf } from '../../../src/kernel/run';
import { previewRound } from '../../../src/sims/battle/preview';
import { VAULT_OBJECTIVES } from '../../../src/sims/battle/schema';
import { lineUp } from '../../../src/sims/battle/setup/start';
import { inSight } from '../../../src/sims/battle/summary';
import { begin, order, playFor } from '../playing';
import { arena, BOW, intend, round, tell, unitOf } from './arena';
import { checkRound } from './foretold';

const ABILITIES = [...CATALOGUE.abilities, ...PROLOGUE.lineup.units.flatMap(({ abilities }) => abilities)];
const FIGHTERS = [
  ...[...PARTY, ...MONSTERS].map(({ threat: _threat, depth: _depth, ...fighter }) => fighter),
  ...PROLOGUE.lineup.units.slice(0, 3).map(({ troops }) => ({ ...PARTY[0], troops })),
];

/** Anyone from the content on either side, with any of its abilities and items, so what is added is covered. */
function generated(seed, fog, things = '') {
  const dice = Random.fromSeed(seed);
  const [width, height] = [dice.between(8, 13), dice.between(5, 8)];
  const map = range(height).map(() =>
    range(width).reduce((row) => row + dice.pick(Array.from(`...........#~+++${things}`)), ''),
  );
  const side = (prefix) =>
    range(dice.between(2, 6)).map((index) => {
      const fighter = dice.pick(FIGHTERS);
      const abilities = [...new Map([...fighter.abilities, dice.pick(ABILITIES)].map((one) => [one.id, one])).values()];
      const items = [dice.pick(CATALOGUE.items), dice.pick(CATALOGUE.items.filter(({ verbs }) => verbs))];
      return {
        ...fighter,
        id: `${prefix}${index}`,
        abilities,
        items,
        health: dice.between(1, dice.chance(30) ? 5 : fighter.health),
      };
    });
  const lineup = { ...lineUp('Test', map, side('p'), side('e')), rules: { alwaysHit: dice.chance(10), fog } };
  return startRun({ ...battleRulebook, setup: { lineup } }, seed);
}

const kindOf = ({ action, ability, item, deed }) => ability ?? item ?? deed ?? action;

/** Before each round, with some random orders given. Each action, ability and item is as likely as any other. */
function* roundsOf(run, most = 8) {
  const dice = Random.fromSeed(`orders ${run.seed}`);
  while (run.t < most && !isOutcome(statusOf(run))) {
    const all = choicesOf(run);
    const kinds = [...new Set(all.map(kindOf))].map((kind) => all.filter((choice) => kindOf(choice) === kind));
    for (const choices of dice.shuffled(kinds).slice(0, 4)) send(run, dice.pick(choices));
    yield run;
  }
}

const previewOf = (run, orders = []) =>
  previewRound(inSight(summaryOf(run)), new Map(orders.map(({ kind: _kind, unit, ...action }) => [unit, action])));

/** The state's own units. */
function unseenIn(run) {
  const { units } = summaryOf(run);
  return run.state.units.filter((_, index) => units[index].at === null);
}

test('what is foretold is what follows', () => {
  const counts = {};
  const count = (...kinds) => kinds.forEach((kind) => (counts[kind] = (counts[kind] ?? 0) + 1));
  for (const seed of range(300)) {
    for (const run of roundsOf(generated(`battle ${seed}`, seed % 4 === 0 ? 5 : undefined))) {
      // What the unseen do cannot be foretold, so they sit the round out, away from the field.
      const unseen = unseenIn(run);
      for (const unit of unseen) Object.assign(unit, { status: 'pending', called: true });
      if (unseen.length > 0) count('rounds with someone unseen');
      expect(checkRound(run, count), `battle ${seed}`).toEqual([]);
    }
  }
  const verbs = [...ABILITIES, ...CATALOGUE.items]
    .flatMap((power) => power.verbs ?? [])
    .map(({ verb }) => `verb ${verb}`);
  const often = [
    ...['small', 'medium', 'large'].map((size) => `moves of ${size} bodies`),
    'moves in doubt',
    'moves that a roll changed',
    'parting blows on the player',
    'parting blows on the enemy',
    'attacks',
    'blows in doubt',
    'abilities',
    'items',
    'targets of areas',
    'areas that caught nobody',
    'areas that caught a friend',
    'blocked',
    'out_of_reach',
    'rounds with someone unseen',
  ];
  expect(often.filter((kind) => !(counts[kind] >= 15))).toEqual([]);
  expect(verbs.filter((verb) => !counts[verb])).toEqual([]);
});

test('what is foretold is what follows, among airlocks, canisters and doors', () => {
  const counts = {};
  const count = (...kinds) => kinds.forEach((kind) => (counts[kind] = (counts[kind] ?? 0) + 1));
  for (const seed of range(60)) {
    for (const run of roundsOf(generated(`things ${seed}`, undefined, '@@!!/12'))) {
      for (const unit of unseenIn(run)) Object.assign(unit, { status: 'pending', called: true });
      expect(checkRound(run, count), `things ${seed}`).toEqual([]);
    }
  }
  const often = ['spaced', ...['burst', 'shut', 'open', 'force'].map((deed) => `deed ${deed}`)];
  expect(often.filter((kind) => !(counts[kind] >= 3))).toEqual([]);
});

test.each(VAULT_OBJECTIVES)('what is foretold is what follows, in a vault with the objective %s', (objective) => {
  for (const seed of range(3)) {
    const setup = { party: PARTY, monsters: MONSTERS, depth: 1 + 3 * seed, objective };
    for (const run of roundsOf(startRun({ ...battleRulebook, setup }, `vault ${seed}`)))
      expect(
        checkRound(run, () => undefined),
        `vault ${seed}`,
      ).toEqual([]);
  }
});

test('an order that is pointed at is previewed as it is once given, and a preview changes nothing', () => {
  for (const seed of range(15)) {
    for (const run of roundsOf(generated(`pointed ${seed}`, 4), 6)) {
      const orders = Random.fromSeed(`${run.t}`).shuffled(choicesOf(run)).slice(0, 1);
      const [hash, summary] = [hashRun(run), summaryOf(run)];
      const pointed = previewOf(run, orders);
      previewRound(inSight(summary));
      expect([hashRun(run), summary]).toEqual([hash, summaryOf(run)]);
      expect(previewOf(order(run, ...orders))).toEqual(pointed);
      step(run);
    }
  }
});

test('neither the rolls to come nor those who are unseen show in the summary or the preview', () => {
  let unseenChanged = 0;
  for (const seed of range(25)) {
    for (const run of roundsOf(generated(`secret ${seed}`, 3), 5)) {
      const twin = { ...copyRun(run), random: Random.fromSeed('other').state };
      const unseen = unseenIn(twin);
      const [prey] = twin.state.units;
      const places = unseen.filter(({ size }) => size === 'medium').map(({ at }) => at);
      for (const unit of unseen) {
        Object.assign(unit, { health: 1, plan: { action: 'approach', target: prey.id } });
        unit.stats = { ...unit.stats, speed: 20 };
        if (unit.size === 'medium') unit.at = places.pop();
        unseenChanged += 1;
      }
      expect(summaryOf(twin)).toEqual(summaryOf(run));
      expect(previewOf(twin)).toEqual(previewOf(run));
      expect(summaryOf(run).units.filter(({ at, endsAt }) => (at === null) !== (endsAt === null))).toEqual([]);
      step(run);
    }
  }
  expect(unseenChanged).toBeGreaterThan(100);
});

describe('in a boarding action', () => {
  const at = async (seed, t) => playFor(await begin('boarding', {}, seed), t);
  const storm = (cell) => tell('marek', 'ability', { ability: 'arc_storm', at: cell });
  const followed = (run) => checkRound(run, () => undefined);

  test('an area that everyone will have left catches nobody', async () => {
    const run = order(await at('s35', 2), storm([4, 5]));
    expect(previewOf(run).get('marek').blows).toEqual([]);
    expect(followed(run)).toEqual([]);
  });

  test('a friend who will walk into an area is among those caught', async () => {
    const run = await at('s15', 2);
    const storms = choicesOf(run).filter(({ ability }) => ability === 'arc_storm');
    const careless = storms.find((one) => round(copyRun(run), one).some((line) => line.startsWith('marek hits elena')));
    expect(previewOf(run, [careless]).get('marek').blows).toContainEqual(expect.objectContaining({ target: 'elena' }));
    expect(followed(order(run, careless))).toEqual([]);
  });

  test('a parting blow from an enemy that has yet to close in is warned of', async () => {
    const run = order(await at('s11', 1), tell('agamemnon', 'move', { to: [0, 4] }));
    expect(previewOf(run).get('agamemnon').partingBlows).toMatchObject([{ isSure: true }]);
    expect(followed(run)).toEqual([]);
  });

  test('an arrow is the path to where its target will have gone', async () => {
    const run = await at('s35', 2);
    const spider = summaryOf(run).units.find(({ name }) => name.startsWith('Cable Spider'));
    expect(previewOf(run).get(spider.id).path).toHaveLength(3);
    expect(round(run)).toContain(`${spider.id} walks 3 to ${spider.endsAt}`);
  });
});

test('a parting blow that may kill puts in doubt its victim, and whoever finds the way open', () => {
  const run = arena('B#### .Az##', { A: { health: 5, speed: 6 }, B: { speed: 2 } }, { rules: {} });
  order(run, tell('a', 'move', { to: [0, 1] }), tell('b', 'move', { to: [0, 1] }));
  const previews = previewOf(intend(run, 'z', 'attack', { target: 'a' }));
  expect(previews.get('a')).toMatchObject({ isPathSure: false, falls: 'maybe' });
  expect(previews.get('b')).toMatchObject({ isPathSure: false, setbacks: [{ kind: 'blocked', isSure: false }] });
  expect(['a', 'b'].map((id) => `${unitOf(run, id).endsAt}`)).toEqual(['0,1', '0,0']);
});

test('a shooter whose target will be out of reach says so, and whom it will shoot instead', () => {
  const run = intend(intend(arena('A.y..z..', { A: { weapon: BOW } }), 'z', 'flee'), 'y', 'pass');
  expect(previewOf(run, [tell('a', 'attack', { target: 'z' })]).get('a')).toMatchObject({
    setbacks: [{ kind: 'out_of_reach', isSure: true }],
    blows: [{ target: 'y', isSure: true }],
  });
});

test('the countdown to a draw waits for a timed event, as the draw does', () => {
  const script = [{ id: 'late', when: { kind: 'after_round', round: 26 }, then: { kind: 'flee', unit: 'y' } }];
  const run = arena('A#zy', {}, { script });
  const due = [];
  for (; !isOutcome(statusOf(run)); step(run)) due.push(run.t + summaryOf(run).roundsToDraw);
  expect([statusOf(run), ...new Set(due.slice(6))]).toEqual(['draw', run.t]);
});

test.each(['derelict', 'onmaa', 'voyage'])(
  "the summary of a battle in '%s' says where each unit ends",
  async (scenario) => {
    const run = await begin(scenario);
    const battleIn = ({ fight, battle, encounter, ...summary }) =>
      [fight, battle, encounter, encounter?.fight, summary].find((part) => part?.turnOrder);
    while (!battleIn(summaryOf(run)) && !isOutcome(statusOf(run)))
      playFor(run, scenario === 'voyage' ? 10 : 1, run.game.veteran);
    const { units } = battleIn(summaryOf(run));
    expect(units.map(({ endsAt }) => endsAt?.length ?? endsAt)).toEqual(units.map(({ at }) => at?.length ?? at));
  },
);
