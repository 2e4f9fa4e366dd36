import { describe, expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { saveText } from '../../../src/files/save-text';
import { consult } from '../../../src/games/bots';
import { choicesOf, refusalOf, step, summaryOf } from '../../../src/kernel/run';
import { fightersAfter } from '../../../src/sims/battle/aftermath';
import { statOf } from '../../../src/sims/crew/sheet';
import { SKILL_LEVELS } from '../../../src/sims/ship/crew/work';
import { pickPerk } from '../../../src/sims/voyage/ai/perks';
import { voyageSchema } from '../../../src/sims/voyage/events/schema';
import { MOST } from '../../../src/sims/voyage/limits';
import { offerPerk } from '../../../src/sims/voyage/perks';
import { Random } from '../../../src/kernel/random';
import { eventsOf, order } from '../playing';
import { fightRigged, interludeOf, sceneOf, setOut, sinkEnemy, undergo } from './aboard';

const FIGHT = { then: { kind: 'ship' } };
const take = (crew, perk) => ({ kind: 'choose_perk', crew, perk });
const offered = (run) =>
  interludeOf(run).crew.flatMap(({ sheet, perksOffered }) => (perksOffered.length ? sheet.id : []));
const perkCalled = (id) => SHIP_CONTENT.perks.find((perk) => perk.id === id);

/** Sadar and Agamemnon both reach a level in the fight. */
async function afterLearning(rig = () => {}) {
  return fightRigged(await undergo(FIGHT), (fight) => {
    for (const member of fight.crew.slice(0, 2)) member.skills.weapons = SKILL_LEVELS[1].seconds;
    sinkEnemy(fight);
    rig(fight);
  });
}

describe('an offer', () => {
  test('follows the fight, is in the choices, and is taken once', async () => {
    const run = await afterLearning();
    expect(offered(run)).toEqual(['sadar', 'agamemnon']);
    const [first, second] = choicesOf(run).filter(({ kind, crew }) => kind === 'choose_perk' && crew === 'sadar');
    expect(refusalOf(run, take('sadar', 'luck'))).toBe(`Sadar can choose "${first.perk}" or "${second.perk}".`);
    order(run, first);
    expect(refusalOf(run, second)).toBe('Sadar has no perk to choose.');
    expect(interludeOf(run).crew[0].perks.map(({ id }) => id)).toEqual([first.perk]);
  });

  test('is not made to the dead', async () => {
    const run = await afterLearning((fight) => fight.fallen.push(Object.assign(fight.crew.shift(), { health: 0 })));
    expect(offered(run)).toEqual(['agamemnon']);
  });

  test('is kept in a save', async () => {
    const run = await afterLearning();
    expect(voyageSchema.parse(JSON.parse(saveText(run)).state).crew[0].offers).toEqual(run.state.crew[0].offers);
  });

  test('holds up no bot that knows nothing of it, and the default takes it', async () => {
    const run = order(await afterLearning(), { kind: 'collect_reward' });
    expect(sceneOf(run).kind).toBe('map');
    expect(
      refusalOf(
        run,
        choicesOf(run).find(({ kind }) => kind === 'travel'),
      ),
    ).toBeNull();
    consult(run, () => []);
    expect(eventsOf(run, 'perk_chosen').length).toBeGreaterThanOrEqual(2);
  });

  test('never repeats a perk, suits the species, and stops at the limit', async () => {
    const { state, game } = await setOut();
    for (let seed = 0; seed < 20; seed++) {
      const member = { ...state.crew[0], species: 'cairn' };
      const context = { setup: game.setup, derive: (label) => Random.fromSeed(label + seed) };
      for (let level = 0; level < 5; level++) offerPerk(member, context);
      expect(new Set(member.offers.flat()).size).toBe(MOST.perks * 2);
      expect(member.offers.flat()).not.toContain('warm_enough');
    }
  });

  test.each([[{ perk: 'who' }], [{ perk: 'any' }], [{ train: 'doors' }]])('comes of the effect %j', async (effects) => {
    expect(offered(await undergo({ effects }))).toHaveLength(1);
  });

  test('can be for someone named, if they are aboard', async () => {
    expect(offered(await undergo({ effects: { perk: { crew: 'ranil' } } }))).toEqual(['ranil']);
    expect(offered(await undergo({ effects: { perk: { crew: 'tarn' } } }))).toEqual([]);
  });
});

describe('a perk', () => {
  async function holding(perk, threat) {
    const run = await undergo({ then: threat });
    run.state.crew[1].offers = [[perk]];
    return order(run, take('agamemnon', perk), { kind: 'continue' });
  }

  test('works aboard', async () => {
    const { player } = summaryOf(await holding('old_hand', { kind: 'ship' })).encounter;
    expect(player.systems.find(({ id }) => id === 'weapons').manning).toBe(
      10 + perkCalled('old_hand').modifiers[0].add,
    );
  });

  test('works on the grid, and is still there after a battle', async () => {
    const run = await holding('too_busy_to_die', { kind: 'boarding', name: 'Callers' });
    const full = statOf(run.state.crew[1].sheet, 'health');
    expect(full).toBeGreaterThanOrEqual(100 + perkCalled('too_busy_to_die').stats.health);
    const battle = order(run, { kind: 'send_team', crew: ['agamemnon'] }).state.scene.game.state;
    for (let round = 0; round < 2; round++) step(run);
    expect(statOf(fightersAfter(battle, 'player')[0], 'health')).toBe(full);
  });
});

test('the veteran gives a gunner the gunner’s perk, and a boarder the fighter’s', () => {
  const perksOffered = ['thick_skin', 'old_hand'].map(perkCalled);
  const pickAt = (post) => pickPerk([{ sheet: { id: 'ann' }, post, perksOffered }]).perk;
  expect([pickAt('weapons'), pickAt('teleporter')]).toEqual(['old_hand', 'thick_skin']);
});
