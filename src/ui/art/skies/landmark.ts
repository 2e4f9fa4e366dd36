import type { Random } from '../../../kernel/random';
import type { Pen } from '../../render/pen/shapes';

/** A sky is drawn at this size. Ships and words cover most of what is lower than 600. */
export const SKY = { width: 1440, height: 900 };
export const NIGHT = '#07111d';

/** `colour` is the sector's own. `random` makes it differ from one sector to another. */
export type LandmarkPainter = (pen: Pen, colour: string, random: Random) => void;
