import type { Hull } from '../../../art/hull/hull-shape';
import { paintHull } from '../../../art/hull/paint-hull';
import type { Pen } from '../../../render/pen/shapes';
import { fullCombat } from '../full-combat/loaded';

/** Only in a full fight can a part of it be missing. */
export function paintPlating(pen: Pen, hull: Hull): void {
  const paint = () => paintHull(pen, hull);
  if (hull.look.torn) fullCombat()?.paintTorn(pen, hull, paint);
  else paint();
}
