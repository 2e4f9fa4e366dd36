import { SHIP_CONTENT } from '../../src/content/ship-content';
import { passive } from '../../src/games/bots';
import { loadGame } from '../../src/games/scenarios';
import { STEPS_PER_SECOND } from '../../src/kernel/contract';
import { bestOf, range } from '../../src/kernel/lists';
import { commandsFor } from '../../src/sims/ship/ai/power-plan';
import { needsPower } from '../../src/sims/ship/systems/list';
import { shipVeteran } from '../../src/sims/ship/ai/veteran';
import { meanOf, trials, winPercent } from './trials';

const RUNS = 400;
const skirmish = (options = {}) => loadGame({ scenario: 'skirmish', options });
const hullLost = (results) => meanOf(results, ({ summary: { player } }) => player.maxHull - player.hull);
const seconds = (results) => results.map(({ t }) => t / STEPS_PER_SECOND).toSorted((a, b) => a - b);

/** The veteran in all but power, which it only ever puts back to this split. */
function heldTo(split) {
  return (view) => {
    const others = shipVeteran(view).filter(({ kind }) => kind !== 'power');
    return view.t % 30 === 0 ? [...others, ...commandsFor(view.summary.player, split)] : others;
  };
}

function splitsOf([system, ...rest], spare) {
  if (!system) return spare === 0 ? [[]] : [];
  return range(Math.min(system.bars, spare) + 1).flatMap((level) =>
    splitsOf(rest, spare - level).map((split) => [[system.id, level], ...split]),
  );
}

/** Every way to use the whole reactor is tried, and the best are tried again on more seeds. */
function bestFixedSplit(game) {
  const { systems, reactor } = game.setup.player;
  const splits = splitsOf(
    systems.filter(({ id }) => needsPower(id)),
    reactor,
  );
  const scored = splits.map((split) => ({ split, lost: hullLost(trials(game, heldTo(split), 8, 'search')) }));
  const finalists = scored.toSorted((a, b) => a.lost - b.lost).slice(0, 15);
  return bestOf(finalists, ({ split }) => -hullLost(trials(game, heldTo(split), 100, 'final'))).split;
}

async function savingFromMovingPower() {
  const game = await skirmish();
  const split = bestFixedSplit(game);
  const [moving, fixed] = [shipVeteran, heldTo(split)].map((bot) => hullLost(trials(game, bot, RUNS)));
  console.log(`Hull lost: ${moving.toFixed(2)} moving power, ${fixed.toFixed(2)} held to ${split.join(' ')}`);
  return 100 * (1 - moving / fixed);
}

/** The win rate over the enemies of tiers 3 and 4, with only these weapons fitted. */
async function winsWith(ship, weapons) {
  const enemies = SHIP_CONTENT.enemies.filter(({ tier }) => tier === 3 || tier === 4);
  const games = await Promise.all(enemies.map(({ id }) => skirmish({ ship: ship.id, enemy: id })));
  const results = games.flatMap((game) => {
    const fitted = weapons.map((id) => SHIP_CONTENT.weapons.find((weapon) => weapon.id === id));
    return trials(
      { ...game, setup: { ...game.setup, player: { ...game.setup.player, weapons: fitted } } },
      shipVeteran,
      6,
    );
  });
  return winPercent(results);
}

/** Each weapon in turn beside the default ship's first. */
async function leastGainFromAnyWeapon() {
  const [ship] = SHIP_CONTENT.ships;
  const [first] = ship.weapons;
  const alone = await winsWith(ship, [first]);
  const gains = [];
  for (const { id } of SHIP_CONTENT.weapons) gains.push([id, Math.round((await winsWith(ship, [first, id])) - alone)]);
  console.log(`Points gained over ${first} alone, which wins ${alone.toFixed(0)}%: ${gains.join(' ')}`);
  return Math.min(...gains.map(([, gain]) => gain));
}

export const shipBalance = [
  {
    name: 'skirmish: veteran wins, %',
    atLeast: 80,
    measure: async () => winPercent(trials(await skirmish(), shipVeteran, RUNS)),
  },
  {
    name: 'skirmish: passive wins, %',
    atMost: 20,
    measure: async () => winPercent(trials(await skirmish(), passive, RUNS)),
  },
  ...[5, 50, 95].map((percentile) => ({
    name: `skirmish: seconds a fight, percentile ${percentile}`,
    atLeast: 45,
    atMost: 150,
    measure: async () => seconds(trials(await skirmish(), shipVeteran, RUNS))[(RUNS * percentile) / 100],
  })),
  { name: 'skirmish: hull saved by moving power, %', atLeast: 20, measure: savingFromMovingPower },
  ...SHIP_CONTENT.ships
    .filter(({ weapons }) => weapons.length > 1)
    .map((ship) => ({
      name: `second weapon: points of win rate gained by ${ship.id}`,
      atLeast: 0,
      measure: async () =>
        (await winsWith(ship, ship.weapons.slice(0, 2))) - (await winsWith(ship, ship.weapons.slice(0, 1))),
    })),
  { name: 'second weapon: least gain from any of them', atLeast: 0, measure: leastGainFromAnyWeapon },
];
