import { describe, expect, test } from 'vitest';
import { range } from '../../../src/kernel/lists';
import { choicesOf, refusalOf, send, statusOf, step, summaryOf } from '../../../src/kernel/run';
import { derelictVeteran } from '../../../src/sims/derelict/veteran';
import { eventsOf, order, playFor } from '../playing';
import { beast, EXAMPLE, layout, wreck } from './wreck';

const [ADA] = EXAMPLE.party;
const pathOf = (run) => summaryOf(playFor(run, 500)).path.join(' ');
const monsters = (...list) => ({ monsters: list });

test('in the example the team perceives 0.05 and 3, goes by the galley, meets 0.2, and reaches the vault', async () => {
  const run = playFor(await wreck(), 100);
  expect(eventsOf(run, 'peek', 'battle_started', 'battle_ended').slice(0, 4)).toMatchObject([
    { t: 0, room: 'galley', perceived: 0.05 },
    { t: 0, room: 'reactor', perceived: 3 },
    { t: 1, room: 'galley', perceived: 0.05, actual: 0.2 },
    { room: 'galley', outcome: 'victory' },
  ]);
  expect([statusOf(run), summaryOf(run).path, eventsOf(run, 'death')[0].game]).toEqual([
    'victory',
    ['airlock', 'galley', 'vault'],
    'tactics',
  ]);
});

test('a rating rounds down the mean defense and each hit', async () => {
  const pair = [beast(0.25, 'x', { attack: 7, defense: 2 }), beast(0.25, 'y', { attack: 7, defense: 5 })];
  const run = await wreck({
    party: [{ ...ADA, health: 80, armor: { defense: 1 } }],
    rooms: layout('airlock-vault', { vault: monsters(...pair) }),
  });
  expect(eventsOf(run, 'peek')[0].perceived).toBe((100 * (6 + 6)) / (80 * 14));
});

test('changing only the hidden monsters changes nothing that shows, until that room is entered', async () => {
  const outlooks = async (hidden) => {
    const run = await wreck({
      rooms: layout('airlock-a airlock-den a-b den-vault', {
        a: monsters(beast(0.1)),
        den: { visible: 1, monsters: [beast(0.2), ...hidden] },
      }),
    });
    const seen = [];
    for (; summaryOf(run).room !== 'den'; step(run)) {
      const summary = summaryOf(run);
      const advice = summary.plan && derelictVeteran({ summary });
      seen.push([summary, choicesOf(run), eventsOf(run), advice, refusalOf(run, { kind: 'go', room: 'vault' })]);
    }
    return { seen, actual: eventsOf(run, 'battle_started').at(-1).actual };
  };
  const [mild, dire] = [
    await outlooks([]),
    await outlooks([beast(5, 'beast_2', { defense: 4 }), { ...beast(1, 'giant'), size: 'large' }]),
  ];
  expect(dire.seen).toEqual(mild.seen);
  expect([mild.seen.length > 4, dire.actual > mild.actual]).toEqual([true, true]);
});

describe('the choice of door', () => {
  test('is the vault first, else the nearest, and of equally near ones the safest', async () => {
    expect(pathOf(await wreck({ rooms: layout('airlock-a airlock-vault', { vault: monsters(beast(0.5)) }) }))).toBe(
      'airlock vault',
    );
    const rooms = layout('airlock-a airlock-b b-c a-vault', {
      a: monsters(beast(0.2)),
      b: monsters(beast(0.1)),
      c: monsters(beast(0.3)),
    });
    expect(pathOf(await wreck({ rooms }))).toBe('airlock b c b airlock a vault');
  });

  test('heals first, but only if that changes the answer', async () => {
    const hurt = (rating) =>
      wreck({
        party: [{ ...ADA, health: 30, items: ['health_potion', 'health_potion'] }],
        rooms: layout('airlock-vault', { vault: monsters(beast(rating)) }),
      });
    expect(eventsOf(playFor(await hurt(0.4), 1), 'health_potion_used', 'battle_started')).toMatchObject([
      { health: 80 },
      { actual: 0.5 },
    ]);
    expect(eventsOf(playFor(await hurt(0.7), 1), 'health_potion_used', 'retreat')).toMatchObject([{ kind: 'retreat' }]);
  });

  test('takes nerve, with the chance 2 − rating / threshold, rolled once for the door', async () => {
    const runs = await Promise.all(
      range(300).map((seed) => wreck({ rooms: layout('airlock-vault', { vault: monsters(beast(0.75)) }) }, `${seed}`)),
    );
    const kinds = runs.map((run) => summaryOf(run).plan.kind);
    expect(kinds.filter((kind) => kind === 'nerve').length / 300).toBeCloseTo(0.75, 1);
    expect(runs.map((run) => summaryOf(order(run, { kind: 'set_threshold', value: 0.6 })).plan.kind)).toEqual(kinds);
  });

  test('with danger at every door, the team goes home and never paces', async () => {
    const run = await wreck({
      rooms: layout('airlock-a a-b b-x a-y x-vault', { x: monsters(beast(3)), y: monsters(beast(2)) }),
    });
    expect([pathOf(run), statusOf(run), eventsOf(run, 'retreat').length]).toEqual(['airlock a b a airlock', 'fled', 1]);
  });

  test('is explained in a line', async () => {
    expect(summaryOf(await wreck()).plan.reason).toBe('One Mite 1 in the Galley, that we can see: 0.05. Taking it.');
  });
});

describe('a fight', () => {
  test('far worse than it looked sends the team running back, knowing the truth', async () => {
    const run = await wreck({
      rooms: layout('airlock-den den-vault', { den: { visible: 1, monsters: [beast(0.1), beast(2, 'brute')] } }),
    });
    expect([pathOf(run), eventsOf(run, 'battle_started', 'battle_ended')]).toMatchObject([
      'airlock den airlock',
      [{ fleeing: true }, { outcome: 'fled' }],
    ]);
    expect(summaryOf(run).rooms[1]).toMatchObject({ status: 'met', rating: 4.2, monsters: [{}, {}] });
  });

  test('that was fled leaves its monsters wounded, and is tried once more and no more', async () => {
    const run = await wreck({
      retreatThreshold: 100,
      rooms: layout('airlock-den den-vault', { den: monsters(beast(2, 'brute', { attack: 1, speed: 20 })) }),
    });
    const fightAndFlee = () => {
      order(playFor(run, 4), { kind: 'order', unit: 'ada', action: 'flee' });
      while (!summaryOf(run).plan) step(run);
      return summaryOf(run);
    };
    const [first, second] = [fightAndFlee(), fightAndFlee()];
    expect([first.plan.kind, second.plan.kind, second.rooms[1].status]).toEqual(['explore', 'retreat', 'shunned']);
    expect(second.rooms[1].monsters[0].health).toBeLessThan(first.rooms[1].monsters[0].health);
  });

  test('that is drawn leaves the room alone', async () => {
    const rooted = [{ kind: 'root', rounds: 100 }];
    const run = await wreck({
      party: [{ ...ADA, effects: rooted }],
      rooms: layout('airlock-den den-vault', { den: monsters({ ...beast(0.1), effects: rooted }) }),
    });
    expect([pathOf(run), eventsOf(run, 'battle_ended')[0].outcome, statusOf(run)]).toEqual([
      'airlock den airlock',
      'draw',
      'fled',
    ]);
  });

  test('that kills everyone is a defeat', async () => {
    expect(statusOf(playFor(order(await wreck(), { kind: 'go', room: 'reactor' }), 100))).toBe('defeat');
  });
});

describe('the player', () => {
  test('cannot send the team through a wall, or learn of a room by asking', async () => {
    const run = await wreck();
    expect(['vault', 'attic'].map((room) => send(run, { kind: 'go', room }))).toEqual([
      'No door leads from the Airlock to the Vault.',
      'No door leads from the Airlock to "attic".',
    ]);
    expect(send(run, { kind: 'set_threshold', value: -1 })).toBe('The threshold runs from 0 to 1000.');
    expect(send(run, { kind: 'order', unit: 'ada', action: 'pass' })).toBe('There is no fight to give orders in.');
    expect(send(playFor(run, 1), { kind: 'go', room: 'vault' })).toContain('in a fight');
  });

  test('can recall the team, even from a fight', async () => {
    const run = order(playFor(await wreck(), 1), { kind: 'recall' });
    expect([pathOf(run), statusOf(run), eventsOf(run, 'retreat').length]).toEqual([
      'airlock galley airlock',
      'fled',
      1,
    ]);
  });

  test('can turn a retreating team round by raising its threshold', async () => {
    const run = playFor(
      await wreck({
        rooms: layout('airlock-a a-b b-vault', { vault: monsters(beast(1.3, 'slug', { attack: 10, speed: 0 })) }),
      }),
      3,
    );
    expect(summaryOf(run)).toMatchObject({ room: 'a', plan: { kind: 'retreat' } });
    expect(summaryOf(order(run, { kind: 'set_threshold', value: 2 })).plan).toMatchObject({
      kind: 'explore',
      route: ['b', 'vault'],
    });
  });
});
