import { describe, expect, test } from 'vitest';
import { PROLOGUE } from '../../../src/content/prologue-content';
import { openFile } from '../../../src/files/open';
import { saveText } from '../../../src/files/save';
import { passive, random } from '../../../src/games/bots';
import { play } from '../../../src/games/play';
import { range } from '../../../src/kernel/lists';
import { choicesOf, send, statusOf, summaryOf } from '../../../src/kernel/run';
import { begin, eventsOf, order, playFor } from '../playing';
import { move, power, target } from '../ship/range';

const BEGIN = { kind: 'begin' };
const RESET = { kind: 'reset_battle' };
const cuesOf = (run) => eventsOf(run, 'dialogue').map(({ id }) => id);
const speaking = (run) => summaryOf(run).dialogue.current?.id;
const heroesOf = (run) =>
  summaryOf(run).heroes.map(({ id, battalionSize, status }) => `${id} ${battalionSize} ${status}`);
const inBattle = async (seed) => order(await begin('tutorial', {}, seed), BEGIN, BEGIN);

/** Leaves one side a man each, so that the battle is soon decided. */
function fightToTheEnd(run, weakened) {
  for (const unit of run.state.battle.state.units)
    if (unit.side === weakened) Object.assign(unit, { health: 1, holdsGround: false });
  while (summaryOf(run).result === null) playFor(run, 1);
  return run;
}

describe('the battle', () => {
  test('has its exact armies, with Tarn alone seen through the fog', async () => {
    const { units, province } = summaryOf(await begin('onmaa'));
    expect(
      units.map(({ id, side, maxHealth, status, at }) => `${id} ${side} ${maxHealth} ${status}${at ? '' : ' unseen'}`),
    ).toEqual([
      'sadar_rakon player 529 active',
      'old_marek player 311 active',
      'agamemnon player 478 active',
      'elena_fyar player 535 pending',
      'john_ranil player 458 pending',
      'ikhaan_tarn enemy 592 active',
      'tall_edgtheow enemy 507 active unseen',
      'waylaid_julius enemy 291 active unseen',
      'luke enemy 450 active unseen',
    ]);
    expect(province).toEqual({ support: 23, gold: 50, food: 4000 });
  });

  test('brings Elena after round 5 and Ranil after round 7, and each speaks once', async () => {
    const events = eventsOf(playFor(await begin('onmaa'), 100), 'script_fired', 'reinforcements_arrived', 'dialogue');
    expect(
      events.map(({ t, id, units }) => `${t} ${id ?? units}`).filter((line) => /reinforcement|elena|ranil/.test(line)),
    ).toEqual([
      '5 elena_reinforcement_round_5',
      '5 elena_fyar',
      '5 tutorial_reinforcement_paladin',
      '7 ranil_reinforcement_round_7',
      '7 john_ranil',
      '7 tutorial_reinforcement_engineer',
    ]);
  });

  test('plays every cue in some real game, none twice, and at most one lesson a round', async () => {
    const teaching = new Set(PROLOGUE.cues.filter((cue) => cue.teaching).map(({ id }) => id));
    const runs = await Promise.all(range(12).map(async (seed) => playFor(await begin('onmaa', {}, `${seed}`), 100)));
    for (const run of runs) {
      const rounds = eventsOf(run, 'dialogue').flatMap(({ t, id }) =>
        teaching.has(id) && id !== 'placement_started' ? t : [],
      );
      expect([new Set(rounds).size, new Set(cuesOf(run)).size]).toEqual([rounds.length, cuesOf(run).length]);
    }
    const whole = play(order(await inBattle('a'), RESET), { bot: runs[0].game.veteran });
    const unled = playFor(order(await begin('tutorial', { phase: 'first_flight' }), power('weapons', 1)), 60);
    playFor(order(unled, power('weapons', 0)), 15_000);
    const heard = new Set([...runs, whole, unled].flatMap(cuesOf));
    expect(PROLOGUE.cues.map(({ id }) => id).filter((id) => !heard.has(id))).toEqual([]);
  });

  test('moves on to the latest line when nothing is dismissed', async () => {
    expect(speaking(playFor(await inBattle('a'), 7))).toBe('tutorial_reinforcement_engineer');
  });

  test('can be reset twice, and its script and cues play again', async () => {
    const run = await inBattle('a');
    for (const _ of range(2)) {
      order(playFor(run, 6), RESET);
      expect(summaryOf(run)).toMatchObject({
        round: 0,
        dialogue: { current: { id: 'battle_reset' } },
        heroes: { 0: { battalionSize: 529 } },
      });
    }
    expect(cuesOf(playFor(run, 6)).filter((id) => id === 'tutorial_reinforcement_paladin')).toHaveLength(3);
  });

  test('won early, still brings the late heroes in, with nothing said of an arrival', async () => {
    const run = await inBattle('a');
    run.state.battle.state.units.slice(5).forEach((unit, index) => (unit.at = [3, 2 + index]));
    order(fightToTheEnd(run, 'enemy'), BEGIN);
    expect([run.t < 5, cuesOf(run).some((id) => id.includes('reinforcement')), speaking(run)]).toEqual([
      true,
      false,
      'tutorial_battle_ended',
    ]);
    expect(heroesOf(run).slice(3, 6)).toEqual(['elena_fyar 535 free', 'john_ranil 458 free', 'ikhaan_tarn 0 vanished']);
  });

  test('won, cannot be skipped, so its survivors stand', async () => {
    const run = fightToTheEnd(await inBattle('a'), 'enemy');
    expect(send(run, { kind: 'skip_battle' })).toBe('The battle is won. There is nothing left to skip.');
    expect(choicesOf(run)).not.toContainEqual({ kind: 'skip_battle' });
  });

  test('lost, offers a skip or a reset, and has nobody talking', async () => {
    const run = fightToTheEnd(await inBattle('a'), 'player');
    expect([summaryOf(run).result, statusOf(run), choicesOf(run), speaking(run)]).toEqual([
      'defeat',
      'waiting',
      [{ kind: 'skip_battle' }, RESET],
      undefined,
    ]);
  });
});

const SKIPPED = [
  'sadar_rakon 371 free',
  'old_marek 218 free',
  'agamemnon 335 free',
  'elena_fyar 375 free',
  'john_ranil 321 free',
  'ikhaan_tarn 0 vanished',
];

test.each([
  ['aftermath', 'captured', 'tutorial_battle_ended'],
  ['rebuild', 'released', 'tutorial_rebuild_support'],
  ['first_flight', 'released', 'flight_power'],
])('%s starts with the exact skipped result', async (phase, captives, cue) => {
  const run = await begin('tutorial', { phase });
  expect(heroesOf(run)).toEqual([
    ...SKIPPED,
    ...['tall_edgtheow', 'waylaid_julius', 'luke'].map((id) => `${id} 0 ${captives}`),
  ]);
  expect([eventsOf(run, 'phase_started'), cuesOf(run), summaryOf(run).factions[1].leaders]).toMatchObject([
    [{ phase }],
    [cue],
    ['bregos_fyar'],
  ]);
});

test('the advice to rebuild waits for captives and notices, and support sets what the ship leaves with', async () => {
  const run = order(await inBattle('a'), { kind: 'skip_battle' });
  const settle = (hero, fate) => ({ kind: 'settle_captive', hero, fate });
  const [first, last] = summaryOf(run).notices.map(({ id }) => ({ kind: 'dismiss_notice', notice: id }));
  order(run, settle('luke', 'recruit'), settle('tall_edgtheow', 'ransom'), first, settle('waylaid_julius', 'free'));
  expect([speaking(run), send(run, settle('ikhaan_tarn', 'free')), send(run, settle('luke', 'ransom'))]).toEqual([
    'tutorial_news',
    'You hold no captive called Ikhaan Tarn.',
    'You hold no captive called Luke the Prank-tricker.',
  ]);
  expect(speaking(order(run, last))).toBe('tutorial_rebuild_support');

  order(run, { kind: 'fund', project: 'palisade' }, { kind: 'fund', project: 'pensions' });
  expect([summaryOf(run).province, send(run, { kind: 'fund', project: 'school' })]).toEqual([
    { support: 60, gold: 15, food: 3500 },
    'That takes 35 gold, and you have 15.',
  ]);
  expect(summaryOf(order(run, BEGIN)).flight.player).toMatchObject({
    hull: 36,
    missiles: 13,
    crew: { 5: { id: 'luke' } },
  });
});

describe('flight school', () => {
  const flight = () => begin('tutorial', { phase: 'first_flight' });

  test('teaches each thing once the one before is done', async () => {
    const run = await flight();
    const deeds = [
      power('weapons', 3),
      target('weapons'),
      power('shields', 2),
      move('sadar_rakon', 'pilot'),
      power('engines', 1),
      { kind: 'note_pause' },
    ];
    expect(deeds.map((deed) => speaking(order(run, deed)))).toEqual([
      'flight_aim',
      'flight_shields',
      'flight_crew',
      'flight_evasion',
      'flight_pause',
      'flight_finish',
    ]);
    expect([statusOf(playFor(run, 3 * 60 * 60)), speaking(run)]).toEqual(['victory', 'flight_ended']);
  });

  test('leaves out what was done before it was asked, and does not go back on what is undone', async () => {
    const run = order(await flight(), target('pilot'), power('shields', 2), power('weapons', 3), power('weapons', 0));
    expect(cuesOf(playFor(run, 60))).toEqual(['flight_power', 'flight_crew']);
  });

  test('says so when the guns lose their power, and then returns to the lesson', async () => {
    const run = playFor(order(await flight(), power('weapons', 3)), 60);
    expect([0, 3].map((level) => speaking(order(run, power('weapons', level))))).toEqual([
      'flight_unpowered',
      'flight_aim',
    ]);
  });

  test('moves on by itself for someone who dismisses everything and does nothing', async () => {
    const run = order(await flight(), { kind: 'dismiss_dialogue' });
    expect([speaking(run), speaking(playFor(run, 2400)), statusOf(playFor(run, 60_000))]).toEqual([
      undefined,
      'flight_aim',
      'victory',
    ]);
  });
});

test('a save inside a dialogue opens on the same line', async () => {
  const { run } = await openFile({
    name: 'save',
    bytes: new TextEncoder().encode(saveText(playFor(await inBattle('a'), 5))),
  });
  expect(summaryOf(run).dialogue).toEqual(summaryOf(playFor(await inBattle('a'), 5)).dialogue);
  expect(summaryOf(run).dialogue.current).not.toBeNull();
});

test('the prologue always has a way forward, by default or at random', async () => {
  const runs = await Promise.all(
    [passive, random, random, random, random].map(async (bot, seed) =>
      playFor(await begin('tutorial', {}, `${seed}`), 200_000, bot),
    ),
  );
  expect(runs.map((run) => [statusOf(run), eventsOf(run, 'refused')])).toEqual(runs.map(() => ['victory', []]));
});
