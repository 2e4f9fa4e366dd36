import species from '../../src/content/base/ships/species.json';
import { MONSTERS, PARTY } from '../../src/content/ground-content';
import { passive } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { battleRulebook } from '../../src/games/scenarios/battle-rulebook';
import { range } from '../../src/kernel/lists';
import { memoised } from '../../src/kernel/memo';
import { Random } from '../../src/kernel/random';
import { startRun } from '../../src/kernel/run';
import { fighterOf } from '../../src/sims/battle/aftermath';
import { VAULT_OBJECTIVES } from '../../src/sims/battle/schema';
import { vaultLineup } from '../../src/sims/battle/setup/vault';
import { speciesSchema } from '../../src/sims/ship/schema';
import { newMember } from '../../src/sims/voyage/crew';
import { loadGame } from '../../src/games/scenarios';
import { battleVeteran } from '../../src/sims/battle/ai/veteran';
import { meanOf, trials, winPercent } from './trials';

async function winsAt(depth, bot, runs) {
  return winPercent(trials(await loadGame({ scenario: 'boarding', options: { depth: `${depth}` } }), bot, runs));
}

async function gainFromLeading() {
  const [led, left] = [await winsAt(5, battleVeteran, 200), await winsAt(5, passive, 200)];
  console.log(`Boarding at depth 5: veteran wins ${led}%, passive ${left}%`);
  return led - left;
}

/** Two to four of a ship's crew, in the gear that they sign on with, at the depths of a voyage. */
export function crewVault(objective, index) {
  const random = Random.fromSeed(`vault-${index}`);
  const party = range([3, 4, 3, 2, 3, 4, 3][index % 7]).map((place) => {
    const kind = speciesSchema.parse(random.chance(50) ? species[0] : random.pick(species));
    const number = place + index;
    return fighterOf(newMember(`hand_${place}`, `Hand ${place}`, kind, number, { kits: PARTY }).sheet, kind);
  });
  const vault = { name: 'Vault', objective, depth: 1 + (index % 5), party, monsters: MONSTERS };
  return { ...battleRulebook, setup: { lineup: vaultLineup(vault, random) } };
}

function vaultRows(objective) {
  const played = memoised((bot) =>
    range(140).map((index) => play(startRun(crewVault(objective, index), `${index}`), { bot }).state),
  );
  const percent = (bot, outcome) => 100 * meanOf(played(bot), (battle) => battle.outcome === outcome);
  return [
    { name: 'opened on Auto, %', atLeast: 45, atMost: 70, measure: () => percent(passive, 'victory') },
    {
      name: 'points gained by leading',
      atLeast: 20,
      measure: () => percent(battleVeteran, 'victory') - percent(passive, 'victory'),
    },
    { name: 'whole team dies on Auto, %', atMost: 3, measure: () => percent(passive, 'defeat') },
    { name: 'rounds on Auto', atLeast: 5, atMost: 8, measure: () => meanOf(played(passive), ({ round }) => round) },
  ].map((row) => ({ ...row, name: `vault, ${objective}: ${row.name}` }));
}

export const tacticsBalance = [
  { name: 'boarding: points gained by leading at depth 5', atLeast: 20, measure: gainFromLeading },
  ...[1, 3, 7, 10].map((depth) => ({
    name: `boarding: passive wins at depth ${depth}, %`,
    measure: () => winsAt(depth, passive, 200),
  })),
  ...VAULT_OBJECTIVES.flatMap(vaultRows),
];
