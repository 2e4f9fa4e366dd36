// Each is seen from above, in feet, facing right.
import type { Role } from '../../../../sims/hockey/players';
import { ORIGIN } from '../../../render/geometry';
import { disc, INK, oval, type Pen, rectangle, shape } from '../../../render/pen/shapes';
import { cachedSprite, makeSprite, pixelRatio, type Sprite } from '../../../render/sprite';
import { BOTH_WAYS } from './markings';

const BOUNDS = { x: -3, y: -3, width: 7.2, height: 6 };
/** A sprite that is turned needs spare pixels to stay sharp. */
const OVERSAMPLING = 1.5;
const WHITE = '#f6f9fd';
const GEAR = '#1a2233';
const WOOD = '#5a3d22';

const edged = (fill: string) => ({ fill, stroke: INK, lineWidth: 0.22 });

/** Stripes tell the teams apart for those to whom the colours do not. */
export function figureOf(role: Role, jersey: string, isStriped: boolean, pixelsPerFoot: number): Sprite {
  return cachedSprite(`${role} ${jersey} ${isStriped} ${pixelsPerFoot}`, () =>
    makeSprite(BOUNDS, pixelsPerFoot * pixelRatio() * OVERSAMPLING, (pen) => {
      const paint = role === 'goalie' ? paintGoalie : role === 'referee' ? paintReferee : paintSkater;
      pen.lineCap = 'round';
      pen.lineJoin = 'round';
      oval(pen, { x: -0.5, y: 0 }, 2.2, role === 'goalie' ? 2.4 : 2.8, { fill: '#16324f1f' });
      paint(pen, jersey);
      if (isStriped) shape(pen, 'M-1.7-1.6H.3M-1.7 1.6H.3', { stroke: WHITE, lineWidth: 0.55 });
    }),
  );
}

/** It leans back from where a carried puck lies, and its blade cups that spot. */
function paintSkater(pen: Pen, jersey: string): void {
  shape(pen, 'M0 2.3 3.2 1.5', { stroke: WOOD, lineWidth: 0.42 });
  shape(pen, 'M3.2 1.5Q3.8 .8 3.6-.3', { stroke: GEAR, lineWidth: 0.5 });
  for (const side of BOTH_WAYS) disc(pen, { x: 0.7, y: side * 2 }, 0.55, edged(WHITE));
  disc(pen, { x: 0.85, y: 0 }, 0.85, edged(jersey));
  oval(pen, { x: -0.7, y: 0 }, 1.7, 2.4, edged(jersey));
}

/** As wide as what stops the puck. */
function paintGoalie(pen: Pen, jersey: string): void {
  for (const side of BOTH_WAYS) {
    rectangle(pen, { x: 0.3, y: side * 1.05 - 1.02, width: 1.8, height: 2.04 }, edged(WHITE), 0.4);
    shape(pen, `M.6 ${side * 1.5}h1M.6 ${side}h1`, { stroke: jersey, lineWidth: 0.25 });
  }
  shape(pen, 'M.4 2 2.4 1.3V-.8', { stroke: WOOD, lineWidth: 0.55 });
  disc(pen, { x: 0.7, y: 0 }, 0.7, edged(jersey));
  rectangle(pen, { x: -2.4, y: -1.85, width: 3, height: 3.7 }, edged(jersey), 1.1);
  rectangle(pen, { x: -0.3, y: 1.4, width: 1.3, height: 0.9 }, edged(WHITE), 0.15);
  disc(pen, { x: 0.4, y: -1.75 }, 0.65, edged('#c99a5b'));
}

function paintReferee(pen: Pen): void {
  pen.save();
  oval(pen, ORIGIN, 1.4, 2.1, { fill: WHITE });
  pen.clip();
  shape(pen, 'M-2-1.2H2M-2-.4H2M-2 .4H2M-2 1.2H2', { stroke: INK, lineWidth: 0.4 });
  shape(pen, 'M-2-1.85H2M-2 1.85H2', { stroke: '#f08a2c', lineWidth: 0.45 });
  pen.restore();
  oval(pen, ORIGIN, 1.4, 2.1, { stroke: INK, lineWidth: 0.22 });
  disc(pen, { x: 0.8, y: 0 }, 0.75, edged(GEAR));
}
