import { passive } from '../../src/games/bots';
import { loadGame } from '../../src/games/scenarios';
import { meanOf, trials, winPercent } from './trials';

const RUNS = 200;
const onmaa = () => loadGame({ scenario: 'onmaa', options: {} });

async function winsAlone() {
  const game = await onmaa();
  return winPercent(
    trials({ ...game, setup: { ...game.setup, lineup: { ...game.setup.lineup, script: [] } } }, passive, RUNS),
  );
}

export const onmaaBalance = [
  {
    name: 'onmaa: passive lasts past round 7, %',
    atLeast: 90,
    measure: async () =>
      100 * meanOf(trials(await onmaa(), passive, RUNS), ({ t, outcome }) => t > 7 || outcome === 'victory'),
  },
  { name: 'onmaa: passive wins, %', measure: async () => winPercent(trials(await onmaa(), passive, RUNS)) },
  { name: 'onmaa: passive wins with no reinforcements, %', atMost: 20, measure: winsAlone },
  {
    name: 'onmaa: veteran wins, %',
    atLeast: 90,
    measure: async () => winPercent(trials(await onmaa(), (await onmaa()).veteran, RUNS)),
  },
];
