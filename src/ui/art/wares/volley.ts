import type { WeaponClass } from '../../../sims/ship/schema';
import type { VolleyShot } from '../../../sims/ship/view/volley';
import type { Size } from '../../render/geometry';
import { type Pen, posed } from '../../render/pen/shapes';
import { ball, group, light, mark, paintPart, type Parts, placed, tube } from './parts';
import { AMBER, bolt, CLASS_COLOURS, CYAN, EMBER, IRON, lamp, lump, missile, PINK, spark, VIOLET } from './pieces';

const GAP = 30;
const SHOTS: Record<WeaponClass, Parts> = {
  laser: bolt(CYAN, 0, 0, 0.9),
  ion: spark(VIOLET, 0, 0, 0.65, 0.5),
  flak: lump(AMBER, 0, 0, 0.9, 0),
  missile: placed(-12, 0, 0.55, 0, missile(46, EMBER, 7)),
  bomb: [ball(IRON, 0, 0, 9), lamp(CLASS_COLOURS.bomb, 0, 0, 4)],
  beam: [tube(PINK, -14, 0, 28, 6), light(PINK, 0, 0, 9, 2)],
};
const LAYER = mark(EMBER, 'M13-11Q4 0 13 11', 2.2);

/** From the left, in the order that they land. One that the shields stop is faint, and has a layer before it. */
export function paintVolley(pen: Pen, { width, height }: Size, shots: VolleyShot[]): void {
  const scale = Math.min(height / 26, width / (GAP * shots.length));
  shots.forEach(({ weapon, hull }, turn) =>
    posed(pen, { x: (turn + 0.5) * GAP * scale, y: height / 2, scale }, () => {
      posed(pen, { opacity: hull === null ? 0.45 : 1 }, () => paintPart(pen, group(SHOTS[weapon.class])));
      if (hull === null) paintPart(pen, LAYER);
    }),
  );
}
