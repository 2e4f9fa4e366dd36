import type { Condition, StatusEffect } from '../../../sims/crew/schema';
import { PALETTE } from '../../theme/palette';
import { ORIGIN, type Point } from '../../render/geometry';
import { disc, INK, type Pen, posed, shape } from '../../render/pen/shapes';

/** Outlines fit a square this wide, centred on the origin. */
export const MARK_GRID = 24;

export type MarkedEffect = Pick<StatusEffect, 'kind' | 'amount'>;

interface Mark {
  outline: string;
  colour: string;
}

const MARKS: Record<Condition | 'rise' | 'fall', Mark> = {
  poison: {
    outline: 'M-8-1A8 8 0 0 1 8-1Q8 3 5 4V9H-5V4Q-8 3-8-1ZM-5.6-1a2.3 2.3 0 1 0 0-.1ZM1-1a2.3 2.3 0 1 0 0-.1Z',
    colour: '#a6d65c',
  },
  burn: { outline: 'M1-10C2-4 8-2 8 3A8 7 0 0 1-8 3Q-8-1-5-4L-3 0Q-4-6 1-10Z', colour: PALETTE.theirs },
  stun: { outline: 'M0-10 3-4 10-3 5 2 6 8 0 5-6 8-5 2-10-3-3-4Z', colour: PALETTE.warn },
  root: { outline: 'M-2-9H2V-6H5V-3H2V5L5 3 4 1H10Q8 9 0 10Q-8 9-10 1H-4L-5 3-2 5V-3H-5V-6H-2Z', colour: '#d9c8a8' },
  slow: { outline: 'M-6-9H6V-6L1.5 0 6 6V9H-6V6L-1.5 0-6-6Z', colour: PALETTE.ion },
  haste: { outline: 'M-8-7 1 0-8 7ZM1-7 10 0 1 7Z', colour: PALETTE.ours },
  rise: { outline: 'M0-10 8 0H3V8H-3V0H-8Z', colour: PALETTE.power },
  fall: { outline: 'M0 10 8 0H3V-8H-3V0H-8Z', colour: PALETTE.harm },
};

export function markOf({ kind, amount }: MarkedEffect): Mark {
  if (kind !== 'stat') return MARKS[kind];
  return amount < 0 ? MARKS.fall : MARKS.rise;
}

/** A badge `size` across, centred on `at`. */
export function paintEffectMark(pen: Pen, effect: MarkedEffect, at: Point, size: number): void {
  const { outline, colour } = markOf(effect);
  posed(pen, { x: at.x, y: at.y, scale: size / MARK_GRID }, () => {
    disc(pen, ORIGIN, MARK_GRID / 2, { fill: INK });
    shape(pen, outline, { fill: colour });
  });
}
