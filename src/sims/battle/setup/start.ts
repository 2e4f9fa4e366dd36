import { copyState } from '../../../kernel/copy';
import { offerDeployment } from './deployment';
import { drawEncounter, numbered, threatBudget, withOwnIds } from './encounters';
import { gapOnFoot } from '../round/ending';
import { Field } from '../grid/field';
import { drawFloorPlan } from './floor-plans';
import { planRound } from '../ai/plan';
import { enlist, placeInFormation } from './placement';
import { vaultLineup } from './vault';
import type { Random } from '../../../kernel/random';
import type { Battle, BattleSetup, Fighter, Lineup } from '../schema';
import { weatherIn } from '../round/weather';

export const WRECKS = ['Meridian', 'Patient Margin', 'Widow Halloran', 'Ninth of Thaw', 'Good Intention', 'Salt Psalm'];
const PLACES = ['Cargo hold', 'Engine deck', 'Mess hall', 'Boat bay', 'Pump room', 'Chapel'];

export function start(setup: BattleSetup, random: Random): Battle {
  if ('lineup' in setup) return beginBattle(copyState(setup.lineup), random);
  const { objective } = setup;
  if (objective) {
    const vault = { ...setup, objective, name: `Vault of the ${random.pick(WRECKS)}` };
    return beginBattle(vaultLineup(vault, random), random);
  }
  const name = `${random.pick(PLACES)} of the ${random.pick(WRECKS)}`;
  const enemies = drawEncounter(
    setup.monsters,
    { depth: setup.depth, budget: threatBudget(setup.depth), least: 3, most: 9 },
    random,
  );
  return beginBattle(lineUpOnDeck(name, setup.party, enemies, random), random);
}

/** On a floor drawn to fit the enemy. */
function lineUpOnDeck(name: string, party: Fighter[], enemies: Fighter[], random: Random): Lineup {
  const hasLarge = enemies.some(({ size }) => size === 'large');
  return lineUp(name, drawFloorPlan(hasLarge, random), party, withOwnIds(enemies, party));
}

/** Both sides in formation. Anyone who does not fit comes on when there is room. */
export function lineUp(name: string, map: string[], party: Fighter[], enemies: Fighter[]): Lineup {
  const units = [
    ...party.map((fighter) => enlist(fighter, 'player')),
    ...numbered(enemies).map((fighter) => enlist(fighter, 'enemy')),
  ];
  const lineup = { name, map: [...map], rules: { alwaysHit: false }, units, script: [] };
  for (const unit of placeInFormation(new Field(lineup), units)) unit.called = true;
  return lineup;
}

function beginBattle(lineup: Lineup, random: Random): Battle {
  const weather = weatherIn(1, lineup.rules);
  const battle: Battle = {
    ...lineup,
    outcome: null,
    round: 0,
    weather,
    fires: [],
    placing: null,
    quietRounds: 0,
    closestGap: null,
  };
  const field = new Field(battle);
  planRound(field, random);
  offerDeployment(battle, field);
  return { ...battle, closestGap: gapOnFoot(field) };
}
