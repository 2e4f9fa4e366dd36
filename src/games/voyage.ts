import { FLAGSHIP_PHASES } from '../content/flagship-content';
import { CATALOGUE, MONSTERS, PARTY } from '../content/ground-content';
import { ODDS, TEAMS } from '../content/hockey-content';
import { resolveShip } from '../content/resolve-ship';
import { SHIP_CONTENT } from '../content/ship-content';
import { STORIES } from '../content/story-content';
import { DIFFICULTY_LEVELS, NAMES, SECTORS, voyageShip } from '../content/voyage-content';
import type { EnemyDesign } from '../sims/ship/schema';
import {
  type Enemy,
  type Voyage,
  type VoyageCommand,
  voyageCommandSchema,
  type VoyageEvent,
  voyageSchema,
  type VoyageSetup,
} from '../sims/voyage/schema';
import { voyageSimulation } from '../sims/voyage/simulation';
import { voyageVeteran } from '../sims/voyage/veteran';
import type { VoyageSummary } from '../sims/voyage/views';
import type { Rulebook } from './game';
import type { OptionReader } from './options';
import { readPrologue, renamed, withHeroes } from './voyage-crew';

export const rulebook: Rulebook<VoyageSetup, Voyage, VoyageCommand, VoyageEvent, VoyageSummary> = {
  simulation: voyageSimulation,
  commandSchema: voyageCommandSchema,
  stateSchema: voyageSchema,
  speeds: [1, 2, 4],
  veteran: voyageVeteran,
  headline: ({ ship, sector, hull, maxHull, scrap }) =>
    `the ${ship.name} in sector ${sector}, hull ${hull}/${maxHull}, ${scrap} scrap`,
  ratios: ({ sector }) => ({ sectorReached: [sector, 1] }),
};

export function setUp(options: OptionReader): VoyageSetup {
  const ship = voyageShip(options.entry('ship', SHIP_CONTENT.ships, 'wayfarer').id);
  const difficulty = options.entry('difficulty', DIFFICULTY_LEVELS, 'normal');
  const crew = renamed(ship.crew, options.text('crew'));
  const flags = readPrologue(options.text('prologue'));
  const { weapons, drones, augments, species, enemies } = SHIP_CONTENT;
  return {
    ship: { ...ship, crew: withHeroes(crew, flags) },
    difficulty,
    flags,
    sectors: SECTORS,
    stories: STORIES,
    enemies: enemies.map(enemyOf),
    flagship: FLAGSHIP_PHASES.map(({ design, ...phase }) => ({ ...enemyOf(design), ...phase })),
    weapons,
    drones,
    augments,
    species,
    items: CATALOGUE.items,
    monsters: MONSTERS,
    kits: PARTY,
    teams: TEAMS,
    odds: ODDS,
    names: NAMES,
  };
}

function enemyOf({ tier, temperament, ...design }: EnemyDesign): Enemy {
  return { spec: resolveShip(design, SHIP_CONTENT, 'enemy'), tier, temperament };
}
