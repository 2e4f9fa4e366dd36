import type { Random } from '../../../kernel/random';
import type { Pen } from '../../render/pen/shapes';

/** A sky is drawn at this size. Ships and words cover most of what is lower than 600. */
export const SKY = { width: 1440, height: 900 };
export const NIGHT = '#07111d';

/** `colour` is the sector's own. `random` differs from beacon to beacon. */
export type LandmarkPainter = (pen: Pen, colour: string, random: Random) => void;

/** A `#rrggbb` colour, `share` of the way to another. */
export function mixed(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const channels = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
