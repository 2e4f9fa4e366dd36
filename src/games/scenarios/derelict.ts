import { ROOM_KINDS } from '../../content/derelict-content';
import { catalogueWith, monstersFrom, partyFrom } from '../../content/ground-content';
import type { Packs } from '../../content/packs/lists';
import { resolveMaze, resolveParty } from '../../content/resolve/maze';
import {
  derelictFileSchema,
  type Derelict,
  type DerelictCommand,
  derelictCommandSchema,
  type DerelictEvent,
  derelictSchema,
  type DerelictSetup,
  MOST_ROOMS,
  THRESHOLD,
} from '../../sims/derelict/schema';
import { derelictSimulation } from '../../sims/derelict/simulation';
import type { DerelictSummary } from '../../sims/derelict/summary';
import { derelictVeteran } from '../../sims/derelict/veteran';
import { kindsAt, WRECK_ROOMS } from '../../sims/derelict/wreck/draw';
import { DEEPEST } from '../../sims/battle/setup/encounters';
import type { Rulebook, ScenarioFile } from '../game';
import type { OptionReader } from '../options';

export const rulebook: Rulebook<DerelictSetup, Derelict, DerelictCommand, DerelictEvent, DerelictSummary> = {
  simulation: derelictSimulation,
  commandSchema: derelictCommandSchema,
  stateSchema: derelictSchema,
  speeds: [1, 2, 4],
  veteran: derelictVeteran,
  headline: ({ room, party, foundWorth }) =>
    `in ${room}, ${party.filter(({ health }) => health > 0).length} of ${party.length} alive, found loot worth ${foundWorth}`,
};

export function setUp(options: OptionReader, packs: Packs): DerelictSetup {
  const catalogue = catalogueWith(packs);
  const isWreck = options.choice('layout', ['maze', 'wreck'], 'maze') === 'wreck';
  const rooms = isWreck ? { ...WRECK_ROOMS, fallback: 8 } : { least: 2, most: MOST_ROOMS, fallback: 14 };
  const maze = {
    rooms: options.number('rooms', { ...rooms, whole: true }),
    depth: options.number('depth', { least: 1, most: DEEPEST, fallback: 3, whole: true }),
    scaling: options.choice('scaling', isWreck ? ['depth'] : ['depth', 'team'], 'depth'),
    monsters: monstersFrom(catalogue),
    ...(isWreck && { layout: 'wreck' as const }),
  };
  return {
    maze,
    party: partyFrom(catalogue),
    threshold: options.number('retreatThreshold', THRESHOLD),
    items: catalogue.items,
    ...(isWreck && { kinds: kindsAt(maze.depth, ROOM_KINDS) }),
  };
}

export function setUpFromFile(source: ScenarioFile, options: OptionReader, packs: Packs): DerelictSetup {
  const catalogue = catalogueWith(packs);
  const file = source.read(derelictFileSchema);
  const threshold = options.number('retreatThreshold', { ...THRESHOLD, fallback: file.retreatThreshold });
  return {
    party: resolveParty(file, catalogue),
    maze: resolveMaze(file, catalogue),
    threshold,
    items: catalogue.items,
    ...(file.rooms.some(({ kind }) => kind) && { kinds: ROOM_KINDS }),
  };
}
