import { battleFaults } from '../battle/invariants';

/** What holds after every step of every derelict, as the names of whatever does not. */
export function derelictFaults({ party, fight }, { rooms, path }) {
  const own = Object.entries({
    'the path goes through doors': path.every(
      (room, index) => index === 0 || rooms[room].exits.includes(path[index - 1]),
    ),
    'health is within its bounds': party.every(({ health, maxHealth }) => health >= 0 && health <= maxHealth),
  }).flatMap(([rule, holds]) => (holds ? [] : [rule]));
  return [...own, ...(fight ? battleFaults(fight) : [])];
}
