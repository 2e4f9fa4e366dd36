// What a stop at a station is worth, in fights' pay. Each stop is set up directly, with the season played up to it.
import { passive } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { range, sumOf } from '../../src/kernel/lists';
import { Random } from '../../src/kernel/random';
import { startRun, summaryOf } from '../../src/kernel/run';
import { matchWinner } from '../../src/sims/hockey/guest';
import { voyageVeteran } from '../../src/sims/voyage/ai/veteran';
import { drawPay } from '../../src/sims/voyage/events/finds';
import { SECTORS_IN_A_VOYAGE } from '../../src/sims/voyage/schema';
import { priceOf, SUPPLY_PRICES, thingOf } from '../../src/sims/voyage/store/catalogue';
import { dockIn } from '../sims/voyage/aboard';
import { eventsOf, order } from '../sims/playing';
import { mean, ratio } from './intervals';
import { meanOf } from './trials';

const { BALANCE_SEED: seed = 'balance', BALANCE_RUNS: runs = '100' } = process.env;
/** No store sells these. A perk counts as half a recruit, and a jump lost to the fleet as half a fight. */
const PERK_PRICE = 22;
const JUMP_IN_FIGHTS = 0.5;

const worthOf = (goods) =>
  goods.scrap + sumOf(Object.entries(SUPPLY_PRICES), ([supply, price]) => (goods[supply] ?? 0) * price);

async function stops(visit) {
  const game = await loadGame({ scenario: 'voyage', options: {} });
  return range(Number(runs)).map((index) => {
    const run = startRun(game, `${seed}-${index}`);
    run.state.scrap = 100;
    return visit(dockIn(run, 1 + (index % SECTORS_IN_A_VOYAGE)));
  });
}

/** Plays the match to its horn. */
function playMatch(run, bot) {
  while (run.state.scene.game.state.phase !== 'over') play(run, { bot, until: run.t + 1 });
  return matchWinner(run.state.scene.game.state);
}

function playedWell(run) {
  const { state, game } = run;
  const act = () => order(run, ...voyageVeteran({ t: run.t, status: 'waiting', summary: summaryOf(run) }));
  const pay = meanOf(range(20), (draw) => worthOf(drawPay(state, 100, game.setup, Random.fromSeed(`${draw}`))));
  const before = worthOf(state);
  act();
  playMatch(run, (view) => (view.status === 'waiting' ? voyageVeteran(view) : []));
  while (state.scene.kind !== 'map') act();
  const picked = sumOf(eventsOf(run, 'reward_picked'), ({ option, id }) => priceOf(thingOf(game.setup, option, id)));
  const perks = sumOf(state.crew, ({ offers = [], perks: taken = [] }) => offers.length + taken.length);
  const delay = eventsOf(run, 'crew_injured').length * JUMP_IN_FIGHTS * pay;
  return { pay, gain: worthOf(state) - before + picked + perks * PERK_PRICE - delay };
}

/** A coach who changes nothing changes no result, so one match settles a bet on each side. */
function betBlind(run) {
  const scene = summaryOf(run).interlude.scene;
  return (
    scene[playMatch(order(run, { kind: 'attend', team: null, stake: 0, guest: null, watch: 'skip' }), passive)]
      .paysPercent / 2
  );
}

export const stationBalance = [
  {
    name: "stations: a well-played stop gains, % of a fight's pay",
    atLeast: 50,
    atMost: 100,
    measure: async () =>
      ratio(
        await stops(playedWell),
        ({ gain }) => gain,
        ({ pay }) => pay,
      ),
  },
  {
    name: 'stations: a blind bet brings back, % of its stake',
    atLeast: 80,
    atMost: 99,
    measure: async () => mean(await stops(betBlind)),
  },
];
