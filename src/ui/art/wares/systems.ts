// Each system, as the machine that is carried aboard.
import type { SystemId } from '../../../sims/ship/systems/list';
import {
  ball,
  dot,
  flat,
  inside,
  leftAndRight,
  light,
  mark,
  type Parts,
  placed,
  repeat,
  ring,
  rounded,
  slab,
  solid,
  tube,
  wire,
} from './parts';
import {
  AMBER,
  BLUE,
  BRASS,
  cells,
  COPPER,
  cross,
  CYAN,
  DARK,
  dial,
  EMBER,
  flame,
  GREEN,
  IRON,
  lamp,
  missile,
  OLIVE,
  PINK,
  PLUM,
  RED,
  rivets,
  SKIN,
  smallShip,
  spark,
  star,
  STEEL,
  stripes,
  TEAL,
  UP,
  VIOLET,
  waves,
  WHITE,
} from './pieces';

const plinth = (half: number): Parts => [
  solid(IRON, `M${6 - half} 28H${half - 6}L${half} 40H${-half}Z`),
  cells(-11, 31, 3),
];
const figure = (colour: string): Parts => [
  dot(colour, 0, -18, 6.5),
  flat(colour, 'M-8-10H8L12 8H8L6 0V24H1V10H-1V24H-6V0L-8 8H-12Z'),
];

// prettier-ignore
export const SYSTEM_DRAWINGS: Record<SystemId | 'reactor', () => Parts> = {
  reactor: () => [leftAndRight(wire(COPPER, 'M16-20H38V28', 6)), slab(GREEN, -17, -28, 34, 54, 8), light(GREEN, 0, 0, 44), spark(WHITE, 0, 0, 1.1), slab(STEEL, -24, -38, 48, 13, 4), slab(STEEL, -24, 20, 48, 10), plinth(48)],
  weapons: () => [placed(0, 4, 1, -0.45, tube(STEEL, 0, -6, 58, 9), tube(STEEL, 0, 6, 58, 9), tube(IRON, 44, 0, 9, 27), light(EMBER, 62, 0, 16)), solid(RED, 'M-30 28C-34-20 30-20 28 28Z'), lamp(AMBER, -2, 8, 6), plinth(42)],
  shields: () => [light(CYAN, 0, 0, 50), flat('#5fd4ff33', 'M-48 28C-50-56 50-56 48 28Z'), mark(CYAN, 'M-48 28C-50-56 50-56 48 28M-37 28C-38-40 38-40 37 28', 2.5), slab(STEEL, -6, -4, 12, 34), repeat(3, (coil) => tube(COPPER, -13, 8 + coil * 7, 26, 5)), lamp(CYAN, 0, -7, 9), plinth(54)],
  engines: () => [flame(-38, 0, 1.3, UP), solid(IRON, 'M-40-24Q-22-22-10-11V11Q-22 22-40 24Z'), slab(IRON, 4, 14, 26, 16), tube(STEEL, -12, 0, 56, 36, 10), tube(BRASS, 0, 0, 6, 39), tube(BRASS, 24, 0, 6, 39), wire(COPPER, 'M-18-14V-26H14V-18'), placed(14, 0, 1, 0, plinth(34))],
  pilot: () => [slab(IRON, -6, 0, 12, 30), placed(0, -8, 1, 0, repeat(8, (spoke) => placed(0, 0, 1, spoke * 0.785, wire(BRASS, 'M0 0H33', 3.5))), wire(COPPER, ring(0, 0, 23), 6), lamp(AMBER, 0, 0, 7)), plinth(32)],
  medbay: () => [wire(STEEL, 'M-40 28V-34H-8'), slab(IRON, -20, 14, 46, 16), slab(WHITE, -36, 4, 84, 13, 5), slab(TEAL, -12, -2, 58, 12, 5), ball(WHITE, -24, 0, 11, 6), light(GREEN, 4, -24, 28), ball(WHITE, 4, -26, 16), cross(RED, 4, -26, 0.9), plinth(48)],
  clone_bay: () => [leftAndRight(wire(COPPER, 'M20-34H36V28', 4)), slab(TEAL, -21, -32, 42, 62, 8), light(GREEN, 0, 0, 34), placed(0, 1, 0.95, 0, figure(SKIN)), mark('#fffa', `${ring(14, -14, 2)}${ring(-14, 12, 2.5)}M-15-22V-6`), slab(STEEL, -26, -41, 52, 12, 5), plinth(44)],
  oxygen: () => [wire(COPPER, 'M-24-24V-36H24V-24'), leftAndRight(slab(WHITE, 10, -26, 28, 56, 12), flat(CYAN, rounded(11, -6, 26, 9))), dial(0, -26, 13, -1), slab(IRON, -42, 12, 84, 6), plinth(48)],
  drones: () => [leftAndRight(solid(STEEL, 'M24 28V-6L44-28H50V28Z'), stripes(36, 0, 9, 24)), light(AMBER, 0, 14, 26), leftAndRight(wire(STEEL, 'M8-20L20-28'), dot('#bfeaff99', 20, -32, 13, 3)), ball(AMBER, 0, -14, 15, 12), lamp(CYAN, 0, -14, 5), mark(AMBER, 'M-10 8H10M-14 18H14', 2), plinth(56)],
  teleporter: () => [flat('#b79bff44', rounded(-26, -32, 52, 58)), light(VIOLET, 0, 0, 40), inside(fadingBands(), figure(WHITE)), star(WHITE, -18, -12, 0.7), star(WHITE, 18, 8, 0.6), leftAndRight(slab(STEEL, 30, -34, 8, 64)), slab(PLUM, -40, -42, 80, 12, 5), ball(VIOLET, 0, 27, 28, 5), plinth(46)],
  cloak: () => [smallShip(0, -16, 1.1), solid(PLUM, 'M6-44C-30-50-42-20-48 16Q-38 8-30 17Q-20 8-10 17Q0 8 10 14Q-2-14 6-44Z'), mark('#0005', 'M-12-36Q-26-14-30 14M-4-30Q-12-8-10 14'), star(VIOLET, -18, -16), star(WHITE, 24, -38, 0.8), light(VIOLET, 0, 24, 14, 2.5), plinth(40)],
  hacking: () => [wire(RED, 'M28 10C62 24 34-14 54-20'), placed(56, -22, 1, -0.6, mark(BRASS, 'M8-3H17M8 3H17', 2.5), slab(IRON, -4, -7, 14, 14)), slab(IRON, -10, 16, 20, 14), slab(STEEL, -36, -36, 70, 56, 6), flat('#06180f', rounded(-30, -30, 58, 42, 4)), light(GREEN, 0, -10, 30), mark(GREEN, 'M-24-23L-19-19-24-15M-14-15H-4M-24-6H0M6-6H20M-24 2H-12M-6 2H12', 2.4), plinth(40)],
  mind_control: () => [waves(PINK, 34, -12), waves(PINK, -34, -12, 1, Math.PI), flat('#bfeaff22', 'M-27 22V-14C-27-50 27-50 27-14V22Z'), wire(COPPER, 'M0 0V22', 4), solid(PINK, 'M-14 2C-26 0-24-16-15-18C-14-30 12-31 15-18C25-15 25 1 13 2Z'), mark('#7a2a5a', 'M0-26V1M-15-17Q-6-18-8-10M15-17Q6-18 8-10M-18-6Q-10-8-7-3M18-6Q10-8 7-3'), mark('#dff4ff', 'M-27 22V-14C-27-50 27-50 27-14V22'), slab(BRASS, -31, 20, 62, 9), plinth(40)],
  artillery: () => [placed(-14, 8, 1, -0.42, tube(OLIVE, -24, 0, 92, 20, 4), tube(IRON, 60, 0, 14, 27), tube(STEEL, -8, -13, 38, 7)), solid(IRON, 'M-36 28L-24 0H-2L12 28Z'), ball(BRASS, -13, 9, 8), [28, 42].map((x) => placed(x, 28, 0.6, UP, missile(46, RED, 8))), plinth(54)],
  capacitor: () => [repeat(3, (can) => placed(can * 28 - 28, 0, 1, 0, wire(BRASS, 'M0-14V-24'), ball(BRASS, 0, -26, 5), slab(BLUE, -12, -14, 24, 44, 4), repeat(3, (bar) => flat(AMBER, rounded(-7, -6 + bar * 10, 14, 6, 1))))), light(AMBER, 0, -32, 16, 2.4), mark('#fff3c4', 'M-28-30L-20-42-13-31-6-40 0-31 8-43 14-32 22-41 28-30', 2), plinth(50)],
  doors: () => [slab(IRON, -40, -38, 80, 68, 8), flat(AMBER, rounded(-6, -30, 12, 58)), leftAndRight(slab(STEEL, 3, -31, 30, 59), stripes(4, -30, 8, 57), slab(DARK, 18, -20, 9, 18, 4), rivets(18, 18, 2, 9)), lamp(GREEN, 0, -38, 4), plinth(48)],
  sensors: () => [solid(STEEL, 'M-16 28L-6-4H4L12 28Z'), placed(0, -10, 1, -0.6, solid(WHITE, 'M10-32C-22-22-22 22 10 32Z'), wire(STEEL, 'M10-18L28 0 10 18', 1.5), lamp(RED, 28, 0, 4), waves(GREEN, 36, 0, 0.7)), plinth(36)],
};

/** Someone half sent shows only in these. */
function fadingBands(): string {
  return [-26, -18, -10, -2, 6, 14, 22].map((y, band) => rounded(-14, y, 28, 7.5 - band * 0.8)).join('');
}
