import { memoised } from '../../../kernel/memo';
import { TERRAIN } from '../../crew/schema';

const ROUGH_COST = 2;

/** What is true of a map whoever stands on it. */
export interface Ground {
  /** To enter each cell, row by row. A wall's is 0. */
  costs: Uint8Array;
  /** Those found so far: all the cells that a body of that span can walk between. */
  regions: { span: number; cells: Map<number, number> }[];
}

/** A map is replaced and never changed, so every round and every look ahead on it shares one. */
export const groundOf = memoised((map: string[]): Ground => {
  const width = map[0]?.length ?? 0;
  const costs = new Uint8Array(width * map.length);
  map.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const terrain = row[x] ?? TERRAIN.wall;
      costs[y * width + x] = terrain === TERRAIN.wall ? 0 : terrain === TERRAIN.rough ? ROUGH_COST : 1;
    }
  });
  return { costs, regions: [] };
});
