// The materials and the small things that many wares are made of.
import type { WeaponClass } from '../../../sims/ship/schema';
import { INK } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';
import {
  aboveAndBelow,
  ball,
  dot,
  flat,
  group,
  inside,
  light,
  mark,
  type Part,
  placed,
  repeat,
  ring,
  rounded,
  slab,
  solid,
  tube,
} from './parts';

export const STEEL = '#8797b0';
export const IRON = '#3f4c64';
export const BRASS = '#cf9f45';
export const COPPER = '#c26f3e';
export const WOOD = '#8a5a34';
export const WHITE = '#d9e1ec';
export const PAPER = '#ecdfbe';
export const OLIVE = '#6b7a55';
export const RED = '#cf463f';
export const TEAL = '#2f8f86';
export const BLUE = '#3f6fb5';
export const PLUM = '#7a4a94';
export const SKIN = '#d99c72';
export const DARK = '#141b2b';
export const FIRE = '#ff8a2a';
export const { ours: CYAN, power: GREEN, warn: AMBER, ion: VIOLET, theirs: EMBER } = PALETTE;
export const PINK = '#ff7ac8';
export const UP = -Math.PI / 2;

export const CLASS_COLOURS: Record<WeaponClass, string> = {
  laser: CYAN,
  flak: AMBER,
  beam: PINK,
  missile: EMBER,
  ion: VIOLET,
  bomb: PALETTE.harm,
};

export function lamp(colour: string, x: number, y: number, radius: number): Part {
  return group(ball(colour, x, y, radius), dot('#fff', x, y, radius * 0.42), light(colour, x, y, radius * 2.6));
}

/** One for each bar that a thing draws. */
export function cells(x: number, y: number, count: number): Part {
  return group(
    flat(INK, rounded(x - 2, y - 2, count * 8 + 2, 11, 2)),
    repeat(count, (cell) => flat(GREEN, rounded(x + cell * 8, y, 6, 7, 1))),
    light(GREEN, x + count * 4, y + 3, 7, count),
  );
}

export function rivets(x: number, y: number, count: number, gap: number): Part {
  return repeat(count, (at) => [dot(INK, x + at * gap, y, 1.9), dot(WHITE, x + at * gap, y, 1.2)]);
}

export function stripes(x: number, y: number, width: number, height: number): Part {
  const outline = rounded(x, y, width, height);
  const bands = repeat(Math.ceil((width + height) / 9) + 1, (band) =>
    mark(INK, `M${x} ${y + band * 9}L${x + band * 9} ${y}`, 3.2),
  );
  return group(flat('#e9bd55', outline), inside(outline, bands), mark(INK, outline, 1.2));
}

/** It points right from its tail. */
export function missile(length: number, colour: string = EMBER, radius = 6): Part {
  const neck = length - radius * 3;
  return group(
    aboveAndBelow(solid(colour, `M-3 ${-radius * 1.9}H5L18 0H2Z`)),
    tube(WHITE, 0, 0, neck + 1, radius * 2),
    solid(
      colour,
      `M${neck} ${-radius}Q${length - radius} ${-radius} ${length} 0Q${length - radius} ${radius} ${neck} ${radius}Z`,
    ),
    flat(colour, rounded(neck - 8, 1 - radius, 3.5, radius * 2 - 2)),
  );
}

/** It stands on the point. */
export function flame(x: number, y: number, scale = 1, angle = 0): Part {
  const tongue = 'M0 0C-13 0-13-13-7-20L-5-14C-5-22-1-27 3-33C3-23 11-19 11-10Q11 0 0 0Z';
  return placed(
    x,
    y,
    scale,
    angle,
    light(FIRE, 0, -12, 26),
    solid(FIRE, tongue),
    placed(0, -1, 0.55, 0, flat('#ffe9a0', tongue)),
  );
}

export function spark(colour: string, x: number, y: number, scale = 1, angle = 0): Part {
  return placed(x, y, scale, angle, light(colour, 0, 0, 18), solid(colour, 'M4-16L-9 3H-1L-4 16L9-4H1Z'));
}

export function star(colour: string, x: number, y: number, scale = 1): Part {
  return placed(x, y, scale, 0, light(colour, 0, 0, 12), flat(colour, 'M0-8L2-2 8 0 2 2 0 8-2 2-8 0-2-2Z'));
}

export function cog(colour: string, x: number, y: number, radius: number): Part {
  const teeth = repeat(8, (tooth) => placed(0, 0, 1, (tooth * Math.PI) / 4, slab(colour, 10, -3.5, 10, 7, 1)));
  return placed(x, y, radius / 20, 0, teeth, ball(colour, 0, 0, 15), dot(DARK, 0, 0, 6), mark('#0005', ring(0, 0, 10)));
}

export function dial(x: number, y: number, radius: number, angle: number): Part {
  const ticks = repeat(7, (tick) => placed(0, 0, 1, -3.7 + tick * 0.7, mark(tick > 4 ? RED : INK, 'M11 0H14', 1.6)));
  const needle = placed(0, 0, 1, angle, mark(RED, 'M-3 0H12', 2.4));
  return placed(
    x,
    y,
    radius / 20,
    0,
    ball(BRASS, 0, 0, 20),
    dot(PAPER, 0, 0, 15.5),
    ticks,
    needle,
    dot(INK, 0, 0, 2.5),
  );
}

export function lump(colour: string, x: number, y: number, scale: number, angle: number): Part {
  return placed(
    x,
    y,
    scale,
    angle,
    solid(colour, 'M-8-4L-2-9 7-6 9 3 2 8-7 5Z'),
    mark('#0005', 'M-2-8L0 0 8 3M0 0L-6 4', 1),
  );
}

/** Of smoke, steam or breath. */
export function puff(colour: string, x: number, y: number, scale = 1): Part {
  return placed(x, y, scale, 0, solid(colour, 'M-12 8C-24 8-22-7-12-5C-12-17 5-18 7-8C20-13 25 8 11 8Z'));
}

/** A laser's, flying right. */
export function bolt(colour: string, x: number, y: number, scale = 1, angle = 0): Part {
  return placed(
    x,
    y,
    scale,
    angle,
    light(colour, 3, 0, 9, 2),
    flat(colour, 'M-16 0L8-3.5Q15 0 8 3.5Z'),
    flat('#fff', 'M-4 0L8-1.6Q11 0 8 1.6Z'),
  );
}

/** Rings of sound or signal, spreading to the right. */
export function waves(colour: string, x: number, y: number, scale = 1, angle = 0): Part {
  return placed(x, y, scale, angle, mark(colour, 'M0-7Q5 0 0 7M7-13Q16 0 7 13M14-19Q27 0 14 19', 2.6));
}

/** A ship seen from above, for a picture about one. */
export function smallShip(x: number, y: number, scale = 1, angle = 0, colour = STEEL): Part {
  return placed(
    x,
    y,
    scale,
    angle,
    light(CYAN, -32, 0, 11, 2),
    aboveAndBelow(solid(IRON, 'M-26-25H-15L6-6H-20Z')),
    tube(IRON, -31, 0, 10, 13),
    solid(colour, 'M-25-10H12L36 0 12 10H-25Z'),
    solid(CYAN, 'M10-4L22 0 10 4Z'),
    mark('#0006', 'M-19 0H4'),
  );
}

export function cross(colour: string, x: number, y: number, scale = 1): Part {
  return placed(x, y, scale, 0, solid(colour, 'M-4-12H4V-4H12V4H4V12H-4V4H-12V-4H-4Z'));
}
