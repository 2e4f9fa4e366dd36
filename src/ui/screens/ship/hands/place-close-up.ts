import { TILE } from '../../../art/hull/hull-shape';
import type { Side } from '../../../../sims/ship/schema';
import { type Box, centreOf } from '../../../render/geometry';
import { OPPONENTS, type Placements } from '../world/placement';

/** In tiles: room for an airlock's button. */
const MARGIN = 0.25;
const MOST_SCALE = 2.4;
/** In stage widths: further than any tag or blast reaches. */
const OUT_OF_SIGHT = 3;

/** One deck as large as fits on the stage. The other ship keeps its size, and so its cached drawings, out of sight. */
export function placeCloseUp(placements: Placements, side: Side, stage: Box): Placements {
  const [near, far] = [placements[side], placements[OPPONENTS[side]]];
  const fit = (pixels: number, tiles: number) => pixels / ((tiles + MARGIN * 2) * TILE);
  const scale = Math.min(fit(stage.width, near.deck.width), fit(stage.height, near.deck.height), MOST_SCALE);
  const [x, y] = [Math.round(centreOf(stage).x), Math.round(centreOf(stage).y)];
  // Tags may also stand to the left of the stage, as a large deck leaves them no other room.
  const cell = side === 'enemy' ? { ...stage, x: 0, width: stage.x + stage.width } : stage;
  return {
    ...placements,
    [near.side]: { ...near, x, y, scale, cell },
    [far.side]: { ...far, x: x - far.facing * Math.round(stage.width) * OUT_OF_SIGHT, y, cell },
  };
}
