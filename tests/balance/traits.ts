// What each trait costs a captain who ignores it and aims at Weapons, and what two answers to it save.
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { resolveEnemy } from '../../src/content/resolve/enemy';
import { resolveTrait } from '../../src/content/resolve/trait';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { range } from '../../src/kernel/lists';
import { startRun } from '../../src/kernel/run';
import { shipVeteran } from '../../src/sims/ship/ai/veteran';
import { suits } from '../../src/sims/ship/traits/give';
import { meanOf } from './trials';
import { entriesOf } from '../../src/kernel/log';
import { CREW_ORDERS } from './pilots';

const FIGHTS = Number(process.env.BALANCE_RUNS ?? 30);
const TIERS = [2, 3];

const blind = (view) => ({
  ...view,
  summary: { ...view.summary, threats: [], enemy: { ...view.summary.enemy, traits: [] } },
});
const thinking = (bot) => (view) => (view.t % 30 === 0 || view.status === 'waiting' ? bot(view) : []);

/** The veteran, with every weapon kept on the first of these rooms that is not seen to be knocked out. */
function aimingAt(rooms, see = blind) {
  return thinking((view) => {
    const { player, enemy } = view.summary;
    const isOut = (id) => enemy.systems?.some((system) => system.id === id && system.broken === system.bars);
    const present = rooms.filter((id) => enemy.rooms.some((room) => room.id === id));
    const room = present.find((id) => !isOut(id)) ?? present.at(-1);
    const aims = player.weapons.flatMap(({ target }, slot) => (target === room ? [] : { kind: 'target', slot, room }));
    const others = shipVeteran(see(view)).filter(({ kind }) => kind !== 'target');
    return view.status === 'waiting' ? others : [...aims, ...others];
  });
}

const IGNORING = aimingAt(['weapons']);
const leavingCrewBe = (bot) => (view) => bot(view).filter(({ kind }) => !CREW_ORDERS.has(kind));
/** Raiders are ignored by leaving the crew to their standing order, too. */
const IDLE = leavingCrewBe(IGNORING);
const shooting = (room) => ({ name: `${room} first`, bot: aimingAt([room, 'weapons']) });
const SPLITTING = { name: 'split fire', bot: shipVeteran };
const DODGING = { name: 'dodging', bot: aimingAt(['weapons'], (view) => view), ship: 'second_thought' };
const BOARDING = { name: 'board', bot: shipVeteran, ship: 'uninvited' };
const IONS = { name: 'ions', bot: shipVeteran, weapons: ['burst_laser', 'ion_maul', 'twin_laser'] };

const HULL = { name: 'hull lost', of: ({ state, game }) => game.setup.player.hull - state.player.hull };
const WOUNDS = {
  name: 'crew killed or nearly',
  of: ({ events }) =>
    entriesOf(events).filter(({ event }) => event.kind === 'crew_near_death' && event.side === 'player').length,
};
const SIGNALS = { name: '% signalled', of: ({ state }) => (state.fleetGains ? 100 : 0) };
const PRIZES = {
  name: '% of prizes lost',
  of: ({ state, game }) =>
    state.outcome !== 'victory' || (state.ending === 'destroyed' && game.setup.enemy.traits[0].prize.whole) ? 100 : 0,
};

const ROWS = {
  armoured_guns: [HULL, SPLITTING, IONS],
  two_gun_rooms: [HULL, SPLITTING, BOARDING],
  siege_gun: [HULL, SPLITTING, BOARDING],
  repair_swarm: [HULL, SPLITTING, BOARDING],
  carrier: [HULL, SPLITTING, BOARDING],
  ram: [HULL, SPLITTING, DODGING],
  signaller: [SIGNALS, shooting('sensors'), BOARDING],
  courier: [PRIZES, shooting('pilot'), shooting('engines')],
  raiders: [
    WOUNDS,
    { name: 'split fire', bot: leavingCrewBe(shipVeteran), ignoring: IDLE },
    { name: 'crew orders', bot: IGNORING, ignoring: IDLE },
  ],
  crewless: [HULL, SPLITTING, IONS],
  fragile_cargo: [PRIZES, shooting('pilot'), BOARDING],
  shield_dump: [HULL, SPLITTING, BOARDING],
};

/** Over the corvettes and frigates that the trait fits, in turn. */
async function costOf(id, cost, bot, { ship = 'wayfarer', weapons }) {
  const trait = resolveTrait(
    SHIP_CONTENT.traits.find((any) => any.id === id),
    SHIP_CONTENT,
  );
  const enemies = SHIP_CONTENT.enemies.filter(
    (design) => TIERS.includes(design.tier) && !design.captain && suits(resolveEnemy(design, SHIP_CONTENT).spec, trait),
  );
  const games = await Promise.all(
    enemies.map((enemy) => loadGame({ scenario: 'skirmish', options: { ship, enemy: enemy.id, traits: id } })),
  );
  const specs = weapons?.map((wanted) => SHIP_CONTENT.weapons.find((weapon) => weapon.id === wanted));
  const armed = games.map((game) =>
    specs ? { ...game, setup: { ...game.setup, player: { ...game.setup.player, weapons: specs } } } : game,
  );
  return meanOf(range(FIGHTS), (index) =>
    cost.of(play(startRun(armed[index % armed.length], `traits-${index}`), { bot })),
  );
}

export const traitBalance = Object.entries(ROWS).flatMap(([id, [cost, ...answers]]) =>
  answers.map(({ name, bot, ignoring = IGNORING, ...outfit }) => ({
    name: `trait ${id}: ${cost.name}, less with ${name}`,
    atLeast: 0,
    async measure() {
      const [ignored, answered] = [await costOf(id, cost, ignoring, outfit), await costOf(id, cost, bot, outfit)];
      console.log(`${id}, ${cost.name}: ${ignored.toFixed(1)} aiming at Weapons, ${answered.toFixed(1)} with ${name}`);
      return ignored - answered;
    },
  })),
);
