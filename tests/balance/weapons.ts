import { SHIP_CONTENT } from '../../src/content/ship-content';
import { loadGame } from '../../src/games/scenarios';
import { STEPS_PER_SECOND } from '../../src/kernel/contract';
import { bestOf } from '../../src/kernel/lists';
import { shipVeteran } from '../../src/sims/ship/ai/veteran';
import { meanOf, trials } from './trials';

const SEEDS = 4;
/** In hull: what a win is worth, and what a minute costs. A ship taken whole pays half as much again. */
const WORTH = { win: 15, minute: 2 };

function scoreOf({ outcome, t, summary: { player, ending } }) {
  const pay = outcome === 'victory' ? (ending === 'crew_lost' ? 1.5 : 1) : 0;
  return pay * WORTH.win - (player.maxHull - player.hull) - (t / STEPS_PER_SECOND / 60) * WORTH.minute;
}

/** Each armed ship against each enemy of the middle tiers. */
function matchUps() {
  const enemies = SHIP_CONTENT.enemies.filter(({ tier }) => tier >= 2 && tier <= 4);
  const ships = SHIP_CONTENT.ships.filter(({ weapons }) => weapons.length > 0);
  const options = ships.flatMap((ship) => enemies.map((enemy) => ({ ship: ship.id, enemy: enemy.id })));
  return Promise.all(options.map((each) => loadGame({ scenario: 'skirmish', options: each })));
}

/** With the ship's first weapon, and bars for both. */
function scoreWith(game, weapon) {
  const { player } = game.setup;
  const weapons = [player.weapons[0], weapon];
  const bars = weapons[0].draw + weapon.draw;
  const systems = player.systems.map((system) =>
    system.id === 'weapons' ? { ...system, bars: Math.max(system.bars, bars) } : system,
  );
  const setup = { ...game.setup, player: { ...player, weapons, systems, missiles: 8 } };
  return meanOf(trials({ ...game, setup }, shipVeteran, SEEDS), scoreOf);
}

/** A weapon competes with those that draw the same power. */
async function flaggedWeapons(draw) {
  const games = await matchUps();
  const rivals = SHIP_CONTENT.weapons.filter((weapon) => weapon.draw === draw);
  const winners = games.map((game) => bestOf(rivals, (weapon) => scoreWith(game, weapon)));
  const firsts = rivals.map((weapon) => [weapon.id, winners.filter((winner) => winner === weapon).length]);
  console.log(`Best of draw ${draw}, in ${games.length} match-ups: ${firsts.map((pair) => pair.join(' ')).join(', ')}`);
  const flagged = firsts.filter(([, count]) => count === 0 || count === games.length);
  for (const [id, count] of flagged) console.log(`${id} is ${count === 0 ? 'never' : 'always'} the best.`);
  return flagged.length;
}

export const weaponBalance = [1, 2, 3, 4].map((draw) => ({
  name: `weapons of draw ${draw}: always or never the best`,
  atMost: 0,
  measure: () => flaggedWeapons(draw),
}));
