import { findBot, passive } from '../../src/games/bots';
import { loadGame } from '../../src/games/scenarios';
import { range } from '../../src/kernel/lists';
import { send, startRun } from '../../src/kernel/run';
import { MOST } from '../../src/sims/voyage/limits';
import { finishEncounter } from '../sims/voyage/aboard';
import { meanOf } from './trials';

const SHIPS = ['wayfarer', 'apiary', 'uninvited', 'second_thought'];

/** Each ship as it sets out, boarded at the depth of each sector. */
async function winPercent(isLed, runs) {
  const games = await Promise.all(SHIPS.map((ship) => loadGame({ scenario: 'voyage', options: { ship } })));
  const battles = games.flatMap((game, ship) =>
    range(runs).map((index) => {
      const run = startRun(game, `boarders ${ship} ${index}`);
      run.state.scene = { kind: 'muster', mission: 'boarding', name: 'Boarders', depth: 1 + (index % 5), rooms: 1 };
      send(run, { kind: 'send_team', crew: run.state.crew.slice(-MOST.team).map(({ sheet }) => sheet.id) });
      return finishEncounter(run, isLed ? findBot('veteran', game) : passive).state.scene.game.state;
    }),
  );
  return 100 * meanOf(battles, ({ outcome }) => outcome === 'victory');
}

export const boardersBalance = [
  { name: 'boarders: repelled on Auto, %', atLeast: 55, atMost: 80, measure: () => winPercent(false, 50) },
  {
    name: 'boarders: points gained by leading',
    atLeast: 15,
    measure: async () => (await winPercent(true, 15)) - (await winPercent(false, 15)),
  },
];
