import { PALETTE } from '../../theme/palette';
import { type Figure, paintFigure } from '../figures';
import { glow } from '../../render/pen/glow';
import { type Pen, posed, shape } from '../../render/pen/shapes';
import { eye, inked, markings, type Motion, STEEL, sway } from './anatomy';

const FIGURE_SCALE = 2.6;

export type HeldWeapon = 'melee' | 'ranged' | 'magic';

/** Each is drawn with its grip at the origin. */
const WEAPONS: Record<HeldWeapon, (pen: Pen, timeMs: number) => void> = {
  melee(pen) {
    posed(pen, { angle: -0.55 }, () => {
      shape(pen, 'M6-4H33L43 1 35 5H6Z', inked('#dfe9f6'));
      markings(pen, 'M11 2.5H34L39 1', PALETTE.ours, 1.8);
      shape(pen, 'M6-9H11V10H6Z', inked(PALETTE.warn));
    });
  },
  ranged(pen) {
    posed(pen, { angle: -0.15 }, () => {
      shape(pen, 'M20-3H37V3H20Z', inked(STEEL.light));
      shape(pen, 'M-6-6H22L26-3V3L22 6H-6Z', inked(STEEL.light));
      markings(pen, 'M11 0H21', PALETTE.ours, 3);
    });
  },
  magic(pen, timeMs) {
    shape(pen, 'M-20 4 22-9 24-3-18 10Z', inked('#d1ac6e', 1.5));
    shape(pen, 'M18-6 22-17 31-17 24-12 26-3 34-3 27 2Z', inked(STEEL.light, 1.5));
    glow(pen, { x: 28, y: -9 }, 14, PALETTE.ion, 0.7 + sway(timeMs, 1100) * 0.25);
    eye(pen, [28, -9], 4.5, PALETTE.ion);
  },
};

export function paintPerson(
  pen: Pen,
  figure: Figure,
  suit: string,
  { stride, timeMs, weapon }: Motion & { weapon: HeldWeapon | null },
): void {
  const scale = FIGURE_SCALE * (1 + sway(timeMs, 2600) * 0.015);
  posed(pen, { x: -3, scale }, () => paintFigure(pen, figure, suit, stride));
  if (!weapon) return;
  posed(pen, { x: 10 + stride * 8, y: 22, scale: 0.92 }, () => WEAPONS[weapon](pen, timeMs));
}
