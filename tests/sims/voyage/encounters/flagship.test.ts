import { readFileSync } from 'node:fs';
import { RANKS } from '../../../../src/content/rule-content';
import { describe, expect, test } from 'vitest';
import { endingsWith, flagshipsWith } from '../../../../src/content/flagship-content';
import { openFile } from '../../../../src/files/open';
import { range, sumOf } from '../../../../src/kernel/lists';
import { startRun, statusOf, summaryOf } from '../../../../src/kernel/run';
import { deckOf } from '../../../../src/sims/ship/state/deck';
import { order } from '../../playing';
import { arriveAt, eventWith, fightRigged, finishEncounter, interludeOf, sceneOf, setOut, sinkEnemy } from '../aboard';
import { atLastExit } from '../last-fight';

const IDS = flagshipsWith([]).map(({ id }) => id);
const face = (run) => order(run, { kind: 'face_flagship' });
const engage = (run) => order(run, { kind: 'continue' }).state.scene.game;
const tilesOf = (spec) => sumOf(deckOf(spec).rooms, ({ tiles }) => tiles.length);
const surgeTimes = ({ script }) => script.filter(({ then }) => then.kind === 'surge').map(({ when }) => when.seconds);
const told = (run) => sceneOf(run).lines.map(({ text }) => text);

function sinkFlagship(run) {
  while (statusOf(run) !== 'victory') {
    if (run.state.scene.kind !== 'ship') engage(run);
    sinkEnemy(run.state.scene.game.state);
    order(finishEncounter(run), { kind: 'leave_encounter' });
  }
  return run;
}

/** A voyage in which each of these changes has been earned. */
function having(changes, more = {}) {
  const flags = changes.map((_, index) => `deed_${index}`);
  const events = changes.map((change, index) => ({
    ...eventWith({ results: [{ text: 'So.', effects: { flag: flags[index] } }] }, flags[index]),
    consequences: [{ flag: flags[index], deed: 'You did it', lastFight: { text: 'For {ship}.', ...change } }],
  }));
  return atLastExit({ events, flags, seen: flags, ...more });
}

test('the seed draws the flagship unless one is named, and it is known from the start', async () => {
  const run = await setOut();
  expect(new Set(range(20).map((seed) => summaryOf(startRun(run.game, `${seed}`)).flagship.id))).toEqual(new Set(IDS));
  const named = await setOut({ options: { flagship: 'Bad Harvest' } });
  const { id, name } = summaryOf(named).flagship;
  expect(id).toBe('bad_harvest');
  expect(interludeOf(named).journal.at(-1).text).toContain(name);
  await expect(setOut({ options: { flagship: 'bad_harvst' } })).rejects.toThrow(/bad_harvest/);
});

test('each is twice the size of the Wayfarer, keeps its guns apart, and shrinks with each phase', async () => {
  const { ship, flagships } = (await setOut()).game.setup;
  for (const { phases } of flagships) {
    const sizes = phases.map(({ spec }) => tilesOf(spec));
    expect(sizes[0]).toBeGreaterThanOrEqual(2 * tilesOf(ship));
    phases.forEach(({ spec }, index) => {
      expect(spec.gunRooms.length).toBeGreaterThanOrEqual(2);
      expect(spec.look.torn ?? []).toHaveLength(index);
      expect(sizes[index]).toBeLessThan(sizes[index - 1] ?? Infinity);
    });
  }
});

test('every ending can be reached', async () => {
  const reached = [];
  for (const flagship of IDS) reached.push(summaryOf(sinkFlagship(face(await atLastExit({ flagship })))).ending);
  const dying = (room) => (fight) => {
    for (const each of fight.player.rooms) Object.assign(each, room);
    for (const member of fight.crew) if (member.side === 'player') member.health = 0.001;
  };
  const ways = [
    (fight) => void (fight.player.hull = 0),
    dying({ fire: 1 }),
    dying({ air: 0 }),
    (fight) => void (fight.crew = fight.crew.filter(({ side }) => side === 'enemy')),
  ];
  for (const rig of ways) reached.push(summaryOf(fightRigged(face(await atLastExit()), rig)).ending);
  expect(reached.map(({ endingId }) => endingId)).toEqual(endingsWith([]).map(({ id }) => id));
  expect(new Set(reached.slice(0, IDS.length).map(({ epilogue }) => epilogue)).size).toBe(IDS.length);
});

test.each(['at-flagship', 'at-exit'])('a released save %s goes on to the Long Memory, and an ending', async (name) => {
  const bytes = readFileSync(`tests/fixtures/saves/v1-voyage-${name}.json.gz`);
  const { run } = await openFile({ name, bytes });
  if (run.state.scene.kind === 'map') face(Object.assign(run, { state: { ...run.state, sector: 5 } }));
  expect(summaryOf(sinkFlagship(run)).ending.endingId).toBe('victory_long_memory');
});

test('the epilogue says where each deed was done, and only after a victory', async () => {
  const event = eventWith({ results: [{ text: 'So.', effects: { flag: 'kind' } }] });
  const consequences = [{ flag: 'kind', deed: 'You were kind', epilogue: 'They remember {ship}.' }];
  const run = await setOut({ events: [{ ...event, speaker: { name: 'Wick' }, consequences }] });
  order(order(arriveAt(run, 'plain'), { kind: 'choose', choice: 0 }), { kind: 'continue' });
  run.state.ending = 'ship_lost';
  expect(summaryOf(run).ending.epilogueLines).toEqual([]);
  run.state.ending = 'flagship_beaten';
  expect(summaryOf(run).ending.epilogueLines).toEqual([
    {
      deed: 'You were kind',
      text: 'They remember Wayfarer.',
      event: 'trial',
      speaker: { name: 'Wick' },
      sector: 1,
      stop: 1,
    },
  ]);
});

describe('earlier choices', () => {
  const friend = { name: 'Wick', species: 'cog' };

  test.each(IDS)('hold back the first surge of each phase of %s', async (flagship) => {
    const [usual, held] = [
      face(await atLastExit({ flagship })),
      face(await having([{ holdsSurge: true }], { flagship })),
    ];
    for (const _ of range(3)) {
      expect(told(held)).toEqual(['Its first surge will not come.']);
      const { when, then } = engage(usual).setup.script.find((entry) => entry.then.kind === 'surge');
      expect(surgeTimes(engage(held).setup)).toEqual([when.seconds + then.repeat.seconds]);
      for (const run of [usual, held]) {
        sinkEnemy(run.state.scene.game.state);
        order(finishEncounter(run), { kind: 'leave_encounter' });
      }
    }
  });

  test('are told as they are, and are there in the fight', async () => {
    const run = await having([
      { weakRoom: 'shields', hull: -4 },
      { enemy: friend, deserters: 2 },
      { ally: friend, repairs: 5, missiles: 2 },
    ]);
    run.state.ship.hull = 27;
    expect(told(face(run))).toEqual([
      'It starts with 3 bars of Shields broken. It has 4 less hull.',
      '2 of its crew desert. Wick is among its crew.',
      'Wick, a cog, joins the crew. +3 hull for you. +2 missiles for you.',
    ]);
    expect(sceneOf(run).lines[0].note).toBe('For Wayfarer.');
    const { player, enemy, crew } = engage(run).state;
    expect([player.hull, player.missiles]).toEqual([30, 10]);
    expect(enemy.hull).toBe((await usualFoe()).hull - 4);
    expect(enemy.systems.find(({ id }) => id === 'shields').broken).toBe(3);
    const namesOn = (side) => crew.filter((member) => member.side === side).map(({ name }) => name);
    expect(namesOn('enemy')).toEqual(['Helmsman', 'Gunner', 'Warden', 'Wick']);
    expect(namesOn('player')).toContain('Wick');
    sinkEnemy(run.state.scene.game.state);
    order(finishEncounter(run), { kind: 'leave_encounter' });
    expect(told(run).at(-1)).toBe('+2 missiles for you.');
    expect(run.state.crew).toHaveLength(5);
  });

  test('stack only so far', async () => {
    const all = {
      holdsSurge: true,
      weakRoom: 'cloak',
      hull: -6,
      deserters: 2,
      enemy: friend,
      ally: friend,
      repairs: 5,
    };
    const run = await having(range(9).map(() => all));
    run.state.ship.hull = 1;
    run.state.crew.length = 1;
    const lines = told(face(run));
    expect(lines[0]).toContain('4 bars of Weapons broken');
    expect(lines.at(-1)).toBe('There is no berth for Wick.');
    const { setup, state } = engage(run);
    expect(setup.enemy.hull).toBe((await usualFoe()).hull - 10);
    expect(Object.keys(setup.enemy.startsBroken)).toHaveLength(3);
    expect(setup.enemy.crew.map(({ name }) => name)).toEqual(['Helmsman', 'Gunner', 'Wick', 'Wick', 'Wick']);
    expect(surgeTimes(setup)).toEqual([18 + 2 * 26]);
    expect([state.player.hull, run.state.crew.length]).toEqual([9, 8]);
    expect(() => run.game.stateSchema.parse(run.state)).not.toThrow();
  });

  const usualFoe = async () => engage(face(await atLastExit())).setup.enemy;
});

test('joined, the last two phases are one ordeal', async () => {
  const apart = await having([{ repairs: 3 }]);
  const run = { ...apart, game: { ...apart.game, setup: { ...apart.game.setup, ruleChanges: [RANKS[11]] } } };
  fightRigged(face(run), sinkEnemy);
  expect(told(run)[0]).toBe('The Last Charge follows with no pause. Its Firestorm begins in this fight.');
  const { setup, state } = engage(run);
  expect(setup.script.flatMap(({ then }) => (then.kind === 'surge' ? then.name : []))).toEqual([
    'Missile storm',
    'Firestorm',
  ]);
  state.player.hull = 12;
  state.player.systems.find(({ id }) => id === 'sensors').broken = 1;
  state.player.rooms[0].breaches = 1;
  state.crew[0].health = 40;
  sinkEnemy(state);
  order(finishEncounter(run), { kind: 'leave_encounter' });

  const { flagshipPhase, encounter } = summaryOf(run);
  expect([flagshipPhase, encounter.player.hull, encounter.player.rooms[0].breaches]).toEqual([3, 12, 1]);
  expect(encounter.player.systems.find(({ id }) => id === 'sensors').broken).toBe(1);
  expect(run.state.scene.game.state.crew[0].health).toBe(40);
  expect(statusOf(sinkFlagship(run))).toBe('victory');
});
