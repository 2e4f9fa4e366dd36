import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passive, random } from '../../../src/games/bots';
import { play } from '../../../src/games/play';
import { sumOf } from '../../../src/kernel/lists';
import { refusalOf, statusOf, summaryOf } from '../../../src/kernel/run';
import { ITEM_WORTH } from '../../../src/sims/derelict/loot';
import { begin, order } from '../playing';
import { arriveAt, finishEncounter, sceneOf, setOut } from '../voyage/aboard';

const gearOf = ({ weapon, armor, items }) => [weapon, armor, ...items].filter(Boolean).map(({ id }) => id);
const countIn = (ids, id) => ids.filter((other) => other === id).length;

function expectTrueHaul(run) {
  const { party, stash, fight, scrap, finds: found } = run.state;
  const team = fight?.state.outcome === null ? fight.state.units.filter(({ side }) => side === 'player') : party;
  const isLost = statusOf(run) === 'defeat';
  const held = isLost ? [] : [...stash.map(({ id }) => id), ...team.filter(({ health }) => health > 0).flatMap(gearOf)];
  const { finds, haulWorth } = summaryOf(run);
  const [listed, foundIds] = [finds, found].map((items) => items.map(({ id }) => id));
  for (const id of new Set([...listed, ...foundIds]))
    expect(countIn(listed, id)).toBe(Math.min(countIn(foundIds, id), countIn(held, id)));
  expect(haulWorth).toBe(isLost ? 0 : scrap + sumOf(finds, ({ rarity }) => ITEM_WORTH[rarity]));
}

test('after every step, the haul is what the team has found and still holds', async () => {
  let haulsShort = 0;
  const depths = fc.constantFrom('1', '4', '7', '10');
  const property = fc.asyncProperty(fc.nat(), depths, fc.constantFrom(passive, random), async (seed, depth, bot) => {
    const run = await begin('derelict', { depth, retreatThreshold: '1' }, `${seed}`);
    const { haulWorth, foundWorth } = summaryOf(play(run, { bot, until: 300, afterStep: expectTrueHaul }));
    haulsShort += Number(haulWorth > 0 && haulWorth < foundWorth);
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
  expect(haulsShort).toBeGreaterThan(2);
});

test('a voyage pays the scrap, and keeps or breaks up the finds, that it said were brought home', async () => {
  let paid = 0;
  const [sectors, difficulties] = [fc.integer({ min: 1, max: 5 }), fc.constantFrom('easy', 'normal', 'hard')];
  const property = fc.asyncProperty(fc.nat(), sectors, difficulties, async (seed, sector, difficulty) => {
    const run = arriveAt(await setOut({ seed: `${seed}`, sector, options: { difficulty } }), 'derelict');
    order(run, { kind: 'send_team', crew: run.state.crew.slice(1, 5).map(({ sheet }) => sheet.id) });
    const { scrap, scrapKept, encounter } = summaryOf(finishEncounter(run));
    const isBack = sceneOf(order(run, { kind: 'leave_encounter' })).kind === 'reward';
    expect(isBack || encounter.haulWorth === 0).toBe(true);
    if (!isBack) return;
    const told = sceneOf(run)
      .lines.map(({ text }) => text)
      .join(' ');
    const [, fetched = 0, broken = 0] = /(\d+) scrap comes of breaking up (\d+)/.exec(told) ?? [];
    const { state } = order(run, { kind: 'collect_reward' });
    expect(state.scrap - scrap).toBe(scrapKept + Number(fetched));
    const aboard = [...state.ship.locker, ...state.crew.flatMap(({ sheet }) => gearOf(sheet))];
    const listed = encounter.finds.map(({ id }) => id);
    const gone = listed.filter((id, index) => countIn(listed.slice(0, index + 1), id) > countIn(aboard, id));
    expect(gone.length).toBeLessThanOrEqual(Number(broken));
    paid += Number(scrapKept > 0 && listed.length > 0);
  });
  await fc.assert(property, { seed: 5, numRuns: 25 });
  expect(paid).toBeGreaterThan(5);
});

test('a refusal names a room that is on the plan, and gives away no other', async () => {
  const run = await begin('derelict', {}, 's3');
  const { rooms, vault } = run.state;
  const hidden = rooms.find(({ status }, index) => status === 'unknown' && index !== vault);
  expect([rooms[vault], hidden, rooms[0]].map(({ id }) => refusalOf(run, { kind: 'go', room: id }))).toEqual([
    `No door leads from the Airlock to the ${rooms[vault].name}.`,
    `No door leads from the Airlock to "${hidden.id}".`,
    'The team is already in the Airlock.',
  ]);
});
