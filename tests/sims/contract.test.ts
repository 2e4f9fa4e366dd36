import { testContract } from './contract-suite';
import { expeditionFaults } from './derelict/invariants';
import { matchFaults } from './hockey/invariants';
import { shipFaults } from './ship/invariants';
import { battleFaults } from './tactics/invariants';
import { voyageFaults } from './voyage/invariants';

// A golden hash is the veteran's game on the seed "golden". If one fails, play has changed: raise the simulation's
// rulesVersion (unless the content changed), then record it with `npx vitest run contract -u`.
testContract({ scenario: 'classic', options: { enemyInterval: '1' }, steps: 1500, faults: shipFaults });
testContract({ scenario: 'skirmish', steps: 3000, faults: shipFaults });
testContract({
  scenario: 'skirmish',
  options: { ship: 'uninvited', enemy: 'house_call', hazard: 'solar_flare' },
  steps: 3000,
  faults: shipFaults,
});
testContract({
  scenario: 'skirmish',
  options: { ship: 'apiary', enemy: 'life_sentence', hazard: 'asteroid_field' },
  steps: 3000,
  faults: shipFaults,
});
testContract({ scenario: 'boarding', options: { depth: '6' }, steps: 8, faults: battleFaults, games: 4 });
testContract({ scenario: 'derelict', options: { rooms: '8' }, steps: 12, faults: expeditionFaults, games: 4 });
testContract({ scenario: 'hockey', options: { rules: 'league' }, steps: 1500, faults: matchFaults, games: 3 });
const prologueFaults = (_, { battle }) => (battle ? battleFaults(battle.state) : []);
testContract({ scenario: 'onmaa', steps: 9, faults: prologueFaults, games: 3 });
testContract({ scenario: 'tutorial', options: { phase: 'aftermath' }, steps: 600, faults: prologueFaults, games: 3 });
testContract({ scenario: 'voyage', steps: 2500, faults: voyageFaults, games: 3 });
