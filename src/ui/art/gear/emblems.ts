// Small solid things, each about 90 units by 50 round its middle, built up from parts in a few materials.
import { glow } from '../../render/pen/glow';
import { INK, type Pen, ramp, shape } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';

const METALS = {
  steel: ['#dfe8f3', '#8797b0', '#3b4860'],
  iron: ['#6d7d96', '#364359', '#171f2f'],
  brass: ['#f6dc9c', '#c0903e', '#5b3c1a'],
};

/** `light` is the emblem's own colour. */
export type Part = [material: keyof typeof METALS | 'light', outline: string];

export const ring = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0Z`;

// prettier-ignore
export const EMBLEMS = {
  laser: { colour: PALETTE.ours, parts: [
    ['steel', 'M-4-10H36V-3H-4ZM-4 3H36V10H-4Z'], ['iron', 'M30-12H40V-1H30ZM30 1H40V12H30ZM8-13H14V13H8ZM-46-8H-38V8H-46Z'],
    ['steel', 'M-40-11L-33-17H-8L2-10V10L-6 17H-40Z'], ['light', 'M-33-9H-9V-2H-33ZM40-9H45V-4H40ZM40 4H45V9H40Z'], ['iron', 'M-33 4H-28V11H-33ZM-25 4H-20V11H-25Z'],
  ] },
  flak: { colour: PALETTE.warn, parts: [
    ['brass', 'M-10-6Q16-6 26-20V20Q16 6-10 6Z'], ['iron', 'M24-22H30V22H24ZM-32-24H-14L-18-12H-28Z'], ['steel', 'M-42-8L-36-14H-8V14H-42Z'],
    ['light', 'M36-14L42-16 44-10 38-8ZM40-1L47 0 46 6 39 5ZM34 12L40 11 41 17 35 18ZM-35-4H-15V3H-35Z'],
  ] },
  missile: { colour: PALETTE.theirs, parts: [
    ['light', 'M-36-20H-26L-10-6V6L-26 20H-36L-31 0Z'], ['iron', 'M-40-7L-32-5V5L-40 7Z'], ['steel', 'M-32-9H20V9H-32Z'],
    ['light', 'M20-9Q36-8 45 0Q36 8 20 9ZM8-9H13V9H8Z'], ['iron', ring(-6, 0, 3.5)],
  ] },
  bomb: { colour: PALETTE.harm, parts: [
    ['steel', 'M-4-28H4V28H-4ZM-28-4H28V4H-28ZM-22-17L-17-22 22 17 17 22ZM17-22L22-17-17 22-22 17Z'], ['iron', ring(0, 0, 21)],
    ['brass', 'M-21-4H21V4H-21Z'], ['light', ring(0, 0, 7)],
  ] },
  beam: { colour: '#ff7ac8', parts: [
    ['light', 'M-14-5H26L34-8 46 0 34 8 26 5H-14Z'], ['steel', 'M-20-17L30-12 16-7H-20ZM-20 17L30 12 16 7H-20Z'], ['brass', 'M-6-16H0V16H-6ZM8-14H13V14H8Z'],
    ['steel', 'M-44-8L-36-18H-16V18H-36L-44 8Z'], ['light', ring(-28, 0, 6)],
  ] },
  ion: { colour: PALETTE.ion, parts: [
    ['iron', 'M-20-4H28V4H-20Z'], ['brass', 'M-12-19H-6V19H-12ZM0-15H6V15H0ZM12-11H18V11H12Z'], ['steel', 'M-42-9L-35-15H-18V15H-35L-42 9Z'],
    ['light', `${ring(32, 0, 10)}M-27-10L-34 2H-29L-31 10-23-2H-28Z`],
  ] },
  drone: { colour: PALETTE.power, parts: [
    ['iron', 'M-38-6H38V1H-38ZM-10 12L-16 25H-11L-4 14ZM10 12L16 25H11L4 14ZM-1-27H1V-14H-1Z'], ['steel', 'M-44-14H-32V10H-44ZM32-14H44V10H32Z'],
    ['steel', 'M-21-5L-11-17H11L21-5V5L11 16H-11L-21 5Z'], ['iron', ring(0, 0, 10)], ['light', `${ring(0, 0, 6)}M-42 10H-34L-38 22ZM34 10H42L38 22Z`],
  ] },
  blades: { colour: PALETTE.harm, parts: [
    ['steel', 'M-20 12L22-24 36-27 28-14-16 17Z'], ['steel', 'M20 12L-22-24-36-27-28-14 16 17Z'], ['light', 'M-20 13L-16 18-29 28-33 23ZM20 13L16 18 29 28 33 23Z'],
    ['brass', 'M-26 7L-22 4-9 21-13 24ZM26 7L22 4 9 21 13 24Z'],
  ] },
  cell: { colour: PALETTE.power, parts: [
    ['brass', 'M32-7H41V7H32Z'], ['iron', 'M-34-17H32V17H-34Z'], ['light', 'M-26-11H-15V11H-26ZM-11-11H0V11H-11ZM4-11H15V11H4Z'], ['steel', 'M-39-20H-31V20H-39ZM24-20H33V20H24Z'],
  ] },
  shield: { colour: PALETTE.ours, parts: [
    ['steel', 'M0-28Q12-21 25-21Q27 14 0 29Q-27 14-25-21Q-12-21 0-28Z'], ['light', 'M0-20Q9-15 18-15Q18 10 0 21Q-18 10-18-15Q-9-15 0-20Z'], ['brass', ring(0, -1, 6)],
  ] },
  helmet: { colour: PALETTE.ours, parts: [
    ['iron', 'M-29-8H29V8H-29Z'], ['steel', ring(0, -3, 24)], ['brass', 'M-20 17H20L23 27H-23Z'], ['iron', 'M-18-9Q0-19 18-9V4Q0 17-18 4Z'], ['light', 'M-14-7Q0-14 14-7V2Q0 12-14 2Z'],
  ] },
  compass: { colour: PALETTE.warn, parts: [
    ['brass', ring(0, 0, 27)], ['iron', ring(0, 0, 21)], ['steel', 'M0-20L3-3 20 0 3 3 0 20-3 3-20 0-3-3Z'], ['light', 'M14-14L4 4-4-4Z'], ['brass', ring(0, 0, 3)],
  ] },
} satisfies Record<string, { colour: string; parts: Part[] }>;
export type EmblemId = keyof typeof EMBLEMS;

export function paintParts(pen: Pen, parts: readonly Part[], colour: string, halfHeight: number): void {
  for (const [material, outline] of parts) {
    const colours = material === 'light' ? ['#ffffff', colour, colour] : METALS[material];
    shape(pen, outline, { fill: ramp(pen, [0, -halfHeight], [0, halfHeight], colours), stroke: INK, lineWidth: 1.4 });
  }
}

export function paintEmblem(pen: Pen, id: EmblemId): void {
  const { colour, parts } = EMBLEMS[id];
  glow(pen, { x: 0, y: 0 }, 46, colour, 0.45, 1.4);
  paintParts(pen, parts, colour, 24);
}
