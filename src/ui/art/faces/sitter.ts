import type { Random } from '../../../kernel/random';
import type { Mood } from '../../../sims/crew/looks';
import type { Brush } from './brush';
import type { Gender } from './gender';
import type { Colouring } from './person';

/** A mood, in terms that any body can show. */
export interface Expression {
  /** From -1 to 1: how far the inner ends of the brows are drawn down. */
  frown: number;
  /** From -1 to 1. */
  smile: number;
  /** From 0 to 1: how far the eyes are shut. */
  lids: number;
  isOpen?: boolean;
  /** One brow and one corner of the mouth are raised. */
  isWry?: boolean;
}

export const EXPRESSIONS: Record<Mood, Expression> = {
  calm: { frown: 0, smile: 0.15, lids: 0.15 },
  glad: { frown: -0.3, smile: 1, lids: 0.1, isOpen: true },
  kind: { frown: -0.25, smile: 0.8, lids: 0.15 },
  sly: { frown: 0.3, smile: 0.5, lids: 0.45, isWry: true },
  stern: { frown: 0.65, smile: -0.25, lids: 0.3 },
  angry: { frown: 1, smile: -0.8, lids: 0.3, isOpen: true },
  worried: { frown: -0.9, smile: -0.45, lids: 0.05 },
  afraid: { frown: -1, smile: -0.7, lids: 0, isOpen: true },
  weary: { frown: -0.45, smile: -0.2, lids: 0.6 },
};

/** All that a body's painter is told of someone. */
export interface Sitter extends Colouring {
  dice: Random;
  expression: Expression;
  hasHat: boolean;
  gender: Gender;
  /** Paints their clothes, which go over the shoulders and under the head. */
  clothe: () => void;
  isInUniform: boolean;
}

export type BustPainter = (brush: Brush, sitter: Sitter) => void;

/** A closed mouth, `reach` to each side of the middle. */
export function mouthLine({ smile, isWry }: Expression, y: number, reach: number): string {
  const corner = y - smile * 1.2;
  return `M${50 - reach} ${corner + (isWry ? 1 : 0)}Q50 ${y + smile * 3.4} ${50 + reach} ${corner - (isWry ? 1.6 : 0)}`;
}

export function openMouth({ smile }: Expression, y: number, reach: number): string {
  const [left, right] = [50 - reach, 50 + reach];
  return smile > 0
    ? `M${left} ${y - 2.5}Q50 ${y - 0.5} ${right} ${y - 2.5}Q${right - 1.5} ${y + 4.5} 50 ${y + 4.5}T${left} ${y - 2.5}Z`
    : `M${left + 1} ${y + 3}Q${left + 1} ${y - 2} 50 ${y - 2}T${right - 1} ${y + 3}Q50 ${y + 1.5} ${left + 1} ${y + 3}Z`;
}

/** What a lid covers of a left eye that lies between these heights. Paint it within the eye. */
export function lidOver({ frown, lids }: Expression, top: number, bottom: number): string {
  const edge = top + (bottom - top) * lids * 0.75;
  const slant = frown * (bottom - top) * 0.3;
  return `M20 0H52V${edge + slant * 1.2}L20 ${edge - slant * 1.8}Z`;
}
