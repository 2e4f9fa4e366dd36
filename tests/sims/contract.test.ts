import { testContract } from './contract-suite';
import { derelictFaults } from './derelict/invariants';
import { matchFaults } from './hockey/invariants';
import { shipFaults } from './ship/invariants';
import { battleFaults } from './battle/invariants';
import { voyageFaults } from './voyage/invariants';

const ship = { faults: shipFaults, refused: { kind: 'power', system: 'oxygen', level: 8 } };
const strangerDefends = { kind: 'order', unit: 'stranger', action: 'defend' };

// A golden hash is the veteran's game on the seed "golden". If one fails, play has changed: raise the simulation's
// rulesVersion, then record it with `npx vitest run contract golden -u`.
testContract({ scenario: 'classic', options: { enemyInterval: '1' }, steps: 1500, ...ship });
testContract({ scenario: 'skirmish', steps: 3000, ...ship });
testContract({
  scenario: 'skirmish',
  options: { ship: 'uninvited', enemy: 'house_call', hazard: 'solar_flare' },
  steps: 3000,
  ...ship,
});
testContract({
  scenario: 'skirmish',
  options: { ship: 'apiary', enemy: 'life_sentence', hazard: 'asteroid_field' },
  steps: 3000,
  ...ship,
});
testContract({
  scenario: 'boarding',
  options: { depth: '6' },
  steps: 8,
  faults: battleFaults,
  refused: strangerDefends,
  games: 4,
});
testContract({
  scenario: 'derelict',
  options: { rooms: '8' },
  steps: 12,
  faults: derelictFaults,
  refused: { kind: 'go', room: 'nowhere' },
  games: 4,
});
testContract({
  scenario: 'hockey',
  options: { rules: 'league' },
  steps: 1500,
  faults: matchFaults,
  refused: { kind: 'pull_goalie', team: 'home', pulled: false },
  games: 3,
});
const prologueFaults = (_, { battle }) => (battle ? battleFaults(battle.state) : []);
testContract({ scenario: 'onmaa', steps: 9, faults: prologueFaults, refused: strangerDefends, games: 3 });
testContract({
  scenario: 'tutorial',
  options: { phase: 'aftermath' },
  steps: 600,
  faults: prologueFaults,
  refused: strangerDefends,
  games: 3,
});
testContract({
  scenario: 'voyage',
  options: { difficulty: 'easy' },
  steps: 2500,
  faults: voyageFaults,
  refused: { kind: 'travel', beacon: 'nowhere' },
  games: 3,
});
