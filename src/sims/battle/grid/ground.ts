import { memoised } from '../../../kernel/memo';
import { TERRAIN } from '../../crew/schema';
import type { Cell, Side } from '../schema';
import { isSolid, thingMarked, THINGS } from '../things/table';

const ROUGH_COST = 2;

/** What is true of a map whoever stands on it. */
export interface Ground {
  /** To enter each cell, row by row. A wall's is 0. */
  costs: Uint8Array;
  /** 1 for each cell that blocks sight, and for each that stops only the enemy. */
  opaque: Uint8Array;
  shut: Uint8Array;
  /** The cells that have a thing in them. */
  things: Cell[];
  /** Those found so far: all the cells that a body of that span and side can walk between. */
  regions: { span: number; side: Side; cells: Map<number, number> }[];
}

/** A map is replaced and never changed, so every round and every look ahead on it shares one. */
export const groundOf = memoised((map: string[]): Ground => {
  const width = map[0]?.length ?? 0;
  const costs = new Uint8Array(width * map.length);
  const [opaque, shut] = [new Uint8Array(costs.length), new Uint8Array(costs.length)];
  const things: Cell[] = [];
  map.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const terrain = row[x] ?? TERRAIN.wall;
      const [index, thing] = [y * width + x, thingMarked(terrain)];
      costs[index] = isSolid(terrain) ? 0 : terrain === TERRAIN.rough ? ROUGH_COST : 1;
      opaque[index] = Number(thing ? THINGS[thing].blocksSight : terrain === TERRAIN.wall);
      if (!thing) continue;
      shut[index] = Number(THINGS[thing].stops === 'enemy');
      things.push([x, y]);
    }
  });
  return { costs, opaque, shut, things, regions: [] };
});
