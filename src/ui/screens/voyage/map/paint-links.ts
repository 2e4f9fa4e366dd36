import type { Box } from '../../../render/geometry';
import { faded, lineThrough, type Pen, segment } from '../../../render/pen/shapes';
import { PALETTE } from '../../../theme/palette';
import { beaconsCalled, type MapLayout, inFrame, isInRange } from './layout';

/** Every jump that can be made, the way the ship has come, and the jump that is chosen. */
export function paintLinks(pen: Pen, frame: Box, layout: MapLayout): void {
  const { map, here, chosen } = layout;
  pen.save();
  pen.setLineDash([4, 6]);
  for (const from of map.beacons) {
    for (const to of beaconsCalled(map, from.links).filter(({ id }) => id > from.id)) {
      const touches = (id?: string) => from.id === id || to.id === id;
      const colour = touches(here.id)
        ? faded(PALETTE.ours, 0.85)
        : faded(PALETTE.dim, touches(chosen?.id) ? 0.8 : 0.36);
      segment(pen, inFrame(frame, from), inFrame(frame, to), colour, 1.5);
    }
  }
  pen.setLineDash([]);
  pen.lineJoin = 'round';
  const trail = beaconsCalled(map, map.trail).map((beacon) => inFrame(frame, beacon));
  lineThrough(pen, trail, PALETTE.ours, 3);
  if (chosen && isInRange(chosen, layout)) {
    const colour = chosen.jumpsToFleet > 1 ? PALETTE.warn : PALETTE.harm;
    segment(pen, inFrame(frame, here), inFrame(frame, chosen), colour, 3);
  }
  pen.restore();
}
