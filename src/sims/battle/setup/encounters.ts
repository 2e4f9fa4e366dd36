import { copyState } from '../../../kernel/copy';
import { fittedName, idFrom, MOST_NAME_CHARACTERS } from '../../../kernel/fields';
import type { Random } from '../../../kernel/random';
import type { Fighter, Monster } from '../schema';

export const DEEPEST = 10;
export const USUAL_DEPTH = 3;
const SWARM = { least: 2, most: 3 };

interface EnemyGroup {
  depth: number;
  /** The threat that it may add up to. */
  budget: number;
  least: number;
  most: number;
}

/** For a fight on its own, against a fresh party of four. */
export function threatBudget(depth: number): number {
  return 21 + 5 * depth;
}

/** For a ship's crew in common gear. Each after the first adds less, since a larger enemy gangs up on one of them. */
export function crewEncounter(depth: number, crew: number): EnemyGroup {
  return { depth, budget: (0.2 + 0.8 * crew) * (4 + 0.8 * depth), least: crew, most: 2 * crew + 1 };
}

/** Small monsters come in swarms, and there is never room for two large ones. */
export function drawEncounter(
  monsters: Monster[],
  { depth, budget, least, most }: EnemyGroup,
  random: Random,
): Fighter[] {
  const known = monsters.filter((monster) => monster.depth <= depth);
  const cheapest = Math.min(...known.map(({ threat }) => threat));
  const drawn: Monster[] = [];
  for (let left = budget; drawn.length < most && (left >= cheapest || drawn.length < least);) {
    const spare = Math.max(cheapest, left - cheapest * Math.max(0, least - drawn.length - 1));
    const fitting = known.filter(
      ({ threat, size }) => threat <= spare && (size !== 'large' || !drawn.some((other) => other.size === 'large')),
    );
    if (fitting.length === 0) break;
    // Favours the dearer monsters when there is more budget left than places to spend it on.
    const worthy = fitting.filter(({ threat }) => threat * 2 >= left / (most - drawn.length));
    const monster = random.pick(worthy.length > 0 ? worthy : fitting);
    const wanted = monster.size === 'small' ? random.between(SWARM.least, SWARM.most) : 1;
    const count = Math.min(wanted, most - drawn.length, Math.floor(spare / monster.threat));
    for (let added = 0; added < count; added++) drawn.push(monster);
    left -= monster.threat * count;
  }
  const fighters = random.shuffled(drawn).map(({ threat: _threat, depth: _depth, ...fighter }, index) => ({
    ...copyState(fighter),
    id: `${fighter.id}_${index + 1}`,
  }));
  return withOwnIds(fighters, []);
}

/** Each with a valid id that neither another of them nor any of the party has. */
export function withOwnIds(enemies: Fighter[], party: Fighter[]): Fighter[] {
  const taken = party.map(({ id }) => id);
  return enemies.map((enemy) => {
    const id = idFrom(enemy.id, 'enemy', taken);
    taken.push(id);
    return { ...enemy, id };
  });
}

/** Namesakes get a number each. */
export function numbered(fighters: Fighter[]): Fighter[] {
  return fighters.map((fighter) => {
    const namesakes = fighters.filter(({ name }) => name === fighter.name);
    const stem = fittedName(fighter.name, MOST_NAME_CHARACTERS - 4);
    const name = `${stem} ${namesakes.indexOf(fighter) + 1}`;
    return namesakes.length > 1 ? { ...fighter, name } : fighter;
  });
}
