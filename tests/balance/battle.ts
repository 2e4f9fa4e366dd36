import { passive } from '../../src/games/bots';
import { loadGame } from '../../src/games/scenarios';
import { battleVeteran } from '../../src/sims/battle/ai/veteran';
import { trials, winPercent } from './trials';

async function winsAt(depth, bot, runs) {
  return winPercent(trials(await loadGame({ scenario: 'boarding', options: { depth: `${depth}` } }), bot, runs));
}

async function gainFromLeading() {
  const [led, left] = [await winsAt(5, battleVeteran, 200), await winsAt(5, passive, 200)];
  console.log(`Boarding at depth 5: veteran wins ${led}%, passive ${left}%`);
  return led - left;
}

export const tacticsBalance = [
  { name: 'boarding: points gained by leading at depth 5', atLeast: 20, measure: gainFromLeading },
  ...[1, 3, 7, 10].map((depth) => ({
    name: `boarding: passive wins at depth ${depth}, %`,
    measure: () => winsAt(depth, passive, 200),
  })),
];
