import * as z from 'zod/mini';
import type { ShipSpec } from '../sims/ship/schema';
import { STARTING_STORES } from '../sims/voyage/limits';
import { withSupport } from '../sims/voyage/prologue';
import { difficultySchema, outfitSchema, sectorSchema } from '../sims/voyage/schema';
import sectors from './base/sectors/sectors.json';
import voyage from './base/voyage.json';
import { lookUp } from './lookup';
import { isFromPack, type Packs, contentList } from './packs/lists';
import { resolveShip } from './resolve/ship';
import { shipContentWith } from './ship-content';

export const sectorsWith = contentList(sectorSchema, sectors, (lists) => lists.sectors);
/** With no packs. */
export const SECTORS = sectorsWith([]);
export const DIFFICULTY_LEVELS = z.array(difficultySchema).parse(voyage.difficulties);
export const NAMES = voyage.names;
const OUTFITS = z.array(outfitSchema).parse(voyage.outfits);

/** As it leaves the hangar. An outfit is made for a base design, so a pack's ship sails as it is written. */
export function outfittedShip(id: string, packs: Packs, support = 0): ShipSpec {
  const content = shipContentWith(packs);
  const design = lookUp(content.ships, id, 'ship', []);
  const isAsWritten = isFromPack(packs, 'ships', id);
  const outfits = isAsWritten ? [] : OUTFITS;
  const outfit = outfits.find(({ ship }) => ship === id) ?? outfitSchema.parse({ ship: id });
  const { reactor, weapons, crew, augments } = outfit;
  const spec = resolveShip(
    { ...design, weapons: [...design.weapons, ...weapons], crew: [...design.crew, ...crew] },
    content,
    'player',
  );
  const outfitted = {
    ...spec,
    reactor: spec.reactor + reactor,
    missiles: (isAsWritten ? design.missiles : undefined) ?? STARTING_STORES.missiles + outfit.missiles,
    augments: augments.map((augment) => lookUp(content.augments, augment, 'augment', [])),
  };
  return withSupport(outfitted, support);
}
