import * as z from 'zod/mini';
import { flagshipsWith } from '../../content/flagship-content';
import { ROOM_KINDS } from '../../content/derelict-content';
import { catalogueWith, monstersFrom, partyFrom } from '../../content/ground-content';
import { oddsWith, teamsWith } from '../../content/hockey-content';
import { isFromPack, type Packs } from '../../content/packs/lists';
import { resolveEnemy } from '../../content/resolve/enemy';
import { resolveFlagship } from '../../content/resolve/flagship';
import { resolveTrait } from '../../content/resolve/trait';
import { InputError } from '../../content/input-error';
import { DAILY_RULES, RANKS } from '../../content/rule-content';
import { shipContentWith } from '../../content/ship-content';
import { eventsWith } from '../../content/event-content';
import { DIFFICULTY_LEVELS, NAMES, sectorsWith, outfittedShip } from '../../content/voyage-content';
import { shipSetupSchema } from '../../sims/ship/schema';
import {
  type Voyage,
  type VoyageCommand,
  voyageCommandSchema,
  type VoyageEvent,
  type VoyageSetup,
} from '../../sims/voyage/schema';
import { MOST_SUPPORT } from '../../sims/voyage/prologue';
import { voyageSimulation } from '../../sims/voyage/simulation';
import { ROTE_HABITS } from '../../sims/voyage/ai/habits';
import { voyageVeteran } from '../../sims/voyage/ai/veteran';
import type { VoyageSummary } from '../../sims/voyage/view/summary';
import type { Rulebook } from '../game';
import type { OptionReader } from '../options';
import { readSeen } from './seen-events';
import { readPrologue, renamed, withHeroes } from './voyage-crew';
import { voyageSchema } from '../../sims/voyage/events/schema';
import { FEATS } from '../../content/feat-content';

export const rulebook: Rulebook<VoyageSetup, Voyage, VoyageCommand, VoyageEvent, VoyageSummary> = {
  simulation: voyageSimulation,
  commandSchema: voyageCommandSchema,
  stateSchema: voyageSchema,
  // The state names all else by id, and no id is ever taken out of the content.
  savedSetupSchema: z.object({ ship: shipSetupSchema.shape.player }),
  speeds: [1, 2, 4],
  veteran: voyageVeteran,
  rote: (view) => voyageVeteran(view, ROTE_HABITS),
  headline: ({ ship, sector, hull, maxHull, scrap }) =>
    `the ${ship.name} in sector ${sector}, hull ${hull}/${maxHull}, ${scrap} scrap`,
  ratios: ({ sector }) => ({ sectorReached: [sector, 1] }),
};

export function setUp(options: OptionReader, packs: Packs): VoyageSetup {
  const content = shipContentWith(packs);
  const catalogue = catalogueWith(packs);
  const design = options.entry('ship', content.ships, 'wayfarer');
  const rank = options.number('rank', { least: 0, most: RANKS.length, fallback: 0, whole: true });
  const difficulty = options.entry('difficulty', DIFFICULTY_LEVELS, rank > 0 ? 'hard' : 'normal');
  if (rank > 0 && difficulty.id !== 'hard')
    throw new InputError(`rank ${rank} is played on hard. Leave out the difficulty, or the rank.`);
  const ruleChanges = [...RANKS.slice(0, rank), ...new Set(options.entries('rules', DAILY_RULES))];
  const stories = eventsWith(packs);
  const names = options.text('crew');
  const flags = readPrologue(options.text('prologue'));
  const support = options.number('support', { least: 0, most: MOST_SUPPORT, fallback: 0, whole: true });
  const ship = outfittedShip(design.id, packs, support);
  const { weapons, drones, augments, hazards, species, enemies } = content;
  return {
    ship: { ...ship, crew: withHeroes(renamed(ship.crew, names), flags, species).slice(0, ship.quirk?.berths) },
    difficulty,
    rank,
    ruleChanges,
    seenBefore: readSeen(options.text('seen'), stories),
    flags,
    sectors: sectorsWith(packs),
    stories,
    enemies: enemies.map((design) => resolveEnemy(design, content)),
    flagships: readFlagships(options, packs).map((entry) => resolveFlagship(entry, content)),
    weapons,
    drones,
    augments,
    hazards,
    traits: content.traits.map((trait) => resolveTrait(trait, content)),
    species,
    perks: content.perks,
    feats: isFromPack(packs, 'ships', design.id) ? [] : FEATS.filter((feat) => feat.ship === design.id),
    items: catalogue.items,
    monsters: monstersFrom(catalogue),
    roomKinds: ROOM_KINDS,
    kits: partyFrom(catalogue),
    teams: teamsWith(packs),
    odds: oddsWith(packs),
    names: NAMES,
  };
}

/** With none named, the voyage draws one from its seed. */
function readFlagships(options: OptionReader, packs: Packs) {
  const all = flagshipsWith(packs);
  return options.text('flagship') ? [options.entry('flagship', all, '')] : all;
}
