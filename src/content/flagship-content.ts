import { DEFEATS, victoryOver } from '../sims/voyage/flagship/endings';
import badHarvest from './base/flagships/bad-harvest.json';
import curtainWall from './base/flagships/curtain-wall.json';
import longMemory from './base/flagships/tarn.json';
import { flagshipEntrySchema } from './flagship-schema';
import { contentList, type Packs } from './packs/lists';

/** The first is the one that waits in a save from before there was a choice. */
export const flagshipsWith = contentList(
  flagshipEntrySchema,
  [longMemory, curtainWall, badHarvest],
  (lists) => lists.flagships,
);

/** Every way that a voyage can end. */
export function endingsWith(packs: Packs): { id: string; name: string }[] {
  return [...flagshipsWith(packs).map(victoryOver), ...Object.entries(DEFEATS).map(([id, name]) => ({ id, name }))];
}
