import * as z from 'zod/mini';
import type { ShipSpec } from '../sims/ship/schema';
import { STARTING_STORES } from '../sims/voyage/limits';
import { difficultySchema, outfitSchema, sectorSchema } from '../sims/voyage/schema';
import sectors from './base/sectors.json';
import voyage from './base/voyage.json';
import { lookUp } from './lookup';
import { resolveShip } from './resolve-ship';
import { SHIP_CONTENT } from './ship-content';

export const SECTORS = z.array(sectorSchema).parse(sectors);
export const DIFFICULTY_LEVELS = z.array(difficultySchema).parse(voyage.difficulties);
export const NAMES = voyage.names;
const OUTFITS = z.array(outfitSchema).parse(voyage.outfits);

/** As it leaves the hangar. */
export function voyageShip(id: string): ShipSpec {
  const design = lookUp(SHIP_CONTENT.ships, id, 'ship', []);
  const outfit = OUTFITS.find(({ ship }) => ship === id) ?? outfitSchema.parse({ ship: id });
  const { reactor, weapons, crew, augments } = outfit;
  const spec = resolveShip(
    { ...design, weapons: [...design.weapons, ...weapons], crew: [...design.crew, ...crew] },
    SHIP_CONTENT,
    'player',
  );
  return {
    ...spec,
    reactor: spec.reactor + reactor,
    missiles: STARTING_STORES.missiles,
    augments: augments.map((augment) => lookUp(SHIP_CONTENT.augments, augment, 'augment', [])),
  };
}
