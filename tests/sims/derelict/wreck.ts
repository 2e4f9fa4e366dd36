import { readFileSync } from 'node:fs';
import { loadScenarioFile } from '../../../src/games/scenario-file';
import { startRun } from '../../../src/kernel/run';

export const EXAMPLE = JSON.parse(readFileSync('tests/fixtures/derelict.json', 'utf8'));

/** Against Ada, with 100 health and 20 attack, this rates `rating`. */
export const beast = (rating, id = 'beast', stats = {}) => ({
  id,
  stats: { health: Math.round(rating * 200), attack: 10, speed: 2, ...stats },
});

/** `doors` is like "airlock-a a-vault"; `contents` is by room id. */
export function layout(doors, contents = {}) {
  const pairs = doors.split(' ').map((pair) => pair.split('-'));
  return [...new Set(pairs.flat())].map((id, x) => ({
    id,
    at: [x, 0],
    goal: id === 'vault',
    exits: pairs.filter(([from]) => from === id).map(([, to]) => to),
    ...contents[id],
  }));
}

export async function wreck(changes = {}, seed = 'wreck') {
  return startRun(
    await loadScenarioFile({ name: 'wreck.json', text: JSON.stringify({ ...EXAMPLE, ...changes }) }, {}),
    seed,
  );
}

/** Empty rooms in a line, winding so that it fits on the plan. */
export function corridor(length) {
  const idAt = (index) => (index === length - 1 ? 'vault' : `room_${index}`);
  const rooms = Array.from({ length }, (_, index) => {
    const [along, row] = [index % 50, Math.floor(index / 50)];
    const goal = index === length - 1;
    return { id: idAt(index), at: [row % 2 ? 49 - along : along, row], goal, exits: goal ? [] : [idAt(index + 1)] };
  });
  return wreck({ rooms });
}
