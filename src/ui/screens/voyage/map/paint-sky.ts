import type { Sector } from '../../../../sims/voyage/schema';
import type { Size } from '../../../render/geometry';
import type { Pen } from '../../../render/pen/shapes';
import { paintSpace } from '../../../art/space';

const NAVY = '#173f73';
/** Of a cloud's strongest channel, out of 255. Any brighter, and the beacons are lost in it. */
const CLOUD_BRIGHTNESS = 135;

export function paintSectorSky(pen: Pen, size: Size, { id, colour }: Pick<Sector, 'id' | 'colour'>): void {
  paintSpace(pen, size, id, { left: NAVY, right: asCloud(colour) });
}

function asCloud(colour: string): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const share = CLOUD_BRIGHTNESS / Math.max(CLOUD_BRIGHTNESS, ...channels);
  const digits = channels.map((channel) => Math.round(channel * share).toString(16));
  return `#${digits.map((pair) => pair.padStart(2, '0')).join('')}`;
}
