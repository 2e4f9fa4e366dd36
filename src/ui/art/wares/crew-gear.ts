// Crew gear is drawn from its icon. Its rarity gives the metal, its kind of harm the glow, and its id the cloth.
import { Random } from '../../../kernel/random';
import type { Icon, Item, Rarity } from '../../../sims/crew/schema';
import { GARMENTS } from './garments';
import {
  aboveAndBelow,
  ball,
  dot,
  flat,
  group,
  leftAndRight,
  light,
  mark,
  type Part,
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
  COPPER,
  cross,
  CYAN,
  DARK,
  FIRE,
  flame,
  GREEN,
  IRON,
  lamp,
  OLIVE,
  PAPER,
  PLUM,
  puff,
  RED,
  rivets,
  spark,
  star,
  STEEL,
  stripes,
  TEAL,
  VIOLET,
  waves,
  WHITE,
  WOOD,
} from './pieces';

interface Finish {
  metal: string;
  cloth: string;
  glow: string;
  /** Anything better than common has more to it. */
  isFine: boolean;
}

const METALS: Record<Rarity, string> = { common: STEEL, uncommon: '#9fc4bd', rare: '#b3a5de', relic: '#e8bd5a' };
const GLOWS = { kinetic: CYAN, heat: FIRE, shock: VIOLET, toxic: GREEN };
const CLOTHS = [RED, TEAL, BLUE, OLIVE, PLUM, COPPER];

const tilted = (...parts: Parts[]) => placed(0, 0, 1, -0.35, parts);
const grip = (cloth: string, x: number) => [
  tube(cloth, x, 0, 24, 10, 3),
  repeat(4, (turn) => mark('#0007', `M${x + 3 + turn * 5}-4L${x + 6 + turn * 5} 4`, 1)),
];
const canister = ({ metal, cloth }: Finish, badge: Parts) => [
  wire(BRASS, ring(17, -33, 7), 2),
  slab(IRON, -9, -36, 18, 12),
  slab(cloth, -20, -26, 40, 60, 8),
  slab(metal, -22, 22, 44, 8),
  badge,
];

// prettier-ignore
const GEAR: Record<Icon, (finish: Finish) => Parts> = {
  sword: ({ metal, cloth, glow, isFine }) => tilted(grip(cloth, -56), ball(BRASS, -58, 0, 6), solid(metal, 'M-30-9H48L68 0 48 9H-30Z'), mark(glow, 'M-24 0H46', 2.5), isFine && light(glow, 14, 0, 16, 3.4), slab(BRASS, -34, -19, 8, 38, 3)),
  knife: ({ metal, cloth, glow }) => tilted(grip(cloth, -40), solid(metal, 'M-14-8H14Q34-8 46-18Q38 12-14 9Z'), mark(glow, 'M-8 5Q24 4 38-8', 2), slab(IRON, -17, -13, 6, 26), ball(glow, 30, 16, 3, 5)),
  axe: ({ metal, cloth }) => tilted(tube(WOOD, -56, 0, 108, 8), grip(cloth, -54), solid(metal, 'M28-10L36-24 44-10V6Q48 18 60 22Q40 40 12 28Q26 18 28 6Z'), rivets(36, 0, 1, 0)),
  hammer: ({ metal, cloth, glow, isFine }) => tilted(isFine ? [tube(IRON, -56, 0, 96, 8), slab(metal, 24, -27, 32, 54, 5), tube(BRASS, 22, -17, 36, 5), tube(BRASS, 22, 17, 36, 5), spark(glow, 40, 0, 0.7)] : [wire(RED, 'M-60 6L-50 0H40C62 0 62-26 42-24', 7), solid(metal, 'M44-29L28-24 44-19Z')], grip(cloth, -42)),
  claw: ({ metal, cloth }) => tilted(repeat(3, (claw) => placed(0, claw * 15 - 15, 1, 0, solid(metal, 'M-6-6Q28-12 50 8Q24-1-6 5Z'))), slab(cloth, -38, -24, 36, 46, 9), rivets(-28, 0, 3, 8)),
  bow: ({ metal, cloth, glow, isFine }) => tilted(mark(WHITE, 'M-4-38L-30 0-4 38', 1.2), aboveAndBelow(solid(metal, 'M20 0Q22-28-6-40Q12-24 11 0Z'), isFine && lamp(glow, 10, -25, 4)), isFine && tube(IRON, -44, 4, 84, 9), slab(cloth, 9, -9, 13, 18), wire(COPPER, 'M-32 0H48', 2), solid(glow, 'M46-6L62 0 46 6Z')),
  gun: ({ metal, cloth, glow, isFine }) => [isFine && [solid(WOOD, 'M-62-6H-26V8L-62 20Z'), tube(IRON, 20, -4, 48, 8), tube(glow, 0, 14, 30, 12, 5)], solid(cloth, 'M-26 2H-8L-15 32H-33Z'), wire(IRON, 'M-10 16Q2 18 0 4', 2), tube(metal, -32, -4, 66, 20, 5), tube(IRON, 26, -4, 10, 24), lamp(glow, -16, -4, 4), mark(DARK, 'M0-9V1M7-9V1M14-9V1', 2)],
  wand: ({ metal, cloth, glow, isFine }) => tilted(tube(isFine ? WOOD : IRON, -58, 0, 98, 7), grip(cloth, -36), repeat(3, (coil) => tube(COPPER, 8 + coil * 7, 0, 4, 15)), isFine && aboveAndBelow(solid(metal, 'M30 0Q34-26 66-16Q44-16 40 0Z')), lamp(glow, 50, 0, 10)),
  vest: ({ metal, cloth, isFine }) => [isFine && leftAndRight(solid(cloth, 'M22-32L42-22 50 14H37L28-8Z')), solid(cloth, 'M-12-36Q0-22 12-36L28-30Q22-10 30-4V36H-30V-4Q-22-10-28-30Z'), leftAndRight(repeat(3, (row) => slab(metal, 3, -16 + row * 12, 19, 10, 3))), slab(WOOD, -31, 22, 62, 8), slab(BRASS, -6, 20, 12, 12)],
  shield: ({ metal, cloth, glow }) => [leftAndRight(solid(cloth, 'M22-32Q52-34 52-6L28-10Z')), solid(metal, 'M-13-36Q0-24 13-36L30-28Q34 6 22 20L26 36H-26L-22 20Q-34 6-30-28Z'), mark('#0007', 'M-22 20H22M-24 28H24M-28-2Q0 16 28-2'), lamp(glow, 0, -10, 7)],
  boots: ({ metal, cloth, glow }) => [14, -14].map((x) => placed(x, -x / 4, 1, 0, light(glow, -22, 18, 14), solid(cloth, 'M-18-32H8V2Q34 6 34 24H-18Z'), slab(IRON, -20, 22, 56, 8), slab(metal, -21, -34, 32, 9), wire(metal, 'M-8-20V14L6 20'))),
  flask: ({ metal, isFine }) => [slab(WOOD, -7, -42, 14, 12), solid(WHITE, 'M-8-32H8V-16C40-2 32 36 0 36C-32 36-40-2-8-16Z'), solid(isFine ? AMBER : RED, 'M-23 4H23C28 40-28 40-23 4Z'), cross(WHITE, 0, 17, 0.7), slab(metal, -11, -33, 22, 6), isFine && star(AMBER, 30, -18)],
  syringe: ({ metal }) => tilted(wire(metal, 'M-50 0H60', 2), slab(metal, -54, -11, 6, 22), tube(WHITE, -30, 0, 58, 20, 4), tube(GREEN, -12, 0, 36, 13), light(GREEN, 6, 0, 14, 2), slab(metal, -33, -16, 6, 32), mark(DARK, 'M-4-9V-3M6-9V-3M16-9V-3', 1)),
  bomb: ({ metal }) => [wire(BRASS, ring(-16, -30, 8), 2), slab(metal, -8, -34, 16, 14), ball(OLIVE, 0, 6, 25, 29), mark('#0008', 'M-22-6H22M-24 8H24M-20 22H20M-7-21Q-15 6-7 33M7-21Q15 6 7 33', 2), wire(metal, 'M6-32Q32-26 31 8', 4)],
  bolt: (finish) => canister(finish, [spark(AMBER, 0, -2, 1.1), star(WHITE, -32, -18), star(WHITE, 33, 6)]),
  flame: (finish) => canister(finish, flame(0, 15)),
  wall: (finish) => [canister(finish, stripes(-19, -8, 38, 14)), puff(PAPER, -32, -30, 0.9)],
  web: (finish) => canister(finish, mark(WHITE, `${ring(0, -2, 6)}${ring(0, -2, 13)}M-16-2H16M0-18V14M-11-13L11 9M11-13L-11 9`, 1.2)),
  skull: (finish) => canister(finish, [ball(PAPER, 0, -6, 12), slab(PAPER, -6, 2, 12, 9), leftAndRight(dot(DARK, 5, -5, 3.2))]),
  heart: ({ metal }) => [wire(metal, 'M-12-22V-32H12V-22', 4), slab(WHITE, -36, -22, 72, 52, 7), cross(RED, 0, 4, 1.3)],
  wave: ({ metal, cloth, glow }) => [wire(metal, 'M10-14V-38', 2), waves(glow, 18, -32, 0.7), slab(cloth, -18, -16, 36, 52, 6), flat(DARK, rounded(-12, -9, 24, 14, 2)), mark(DARK, 'M-10 14H10M-10 20H10M-10 26H10', 2)],
  banner: ({ metal, cloth }) => [solid(cloth, 'M-24-32Q4-40 40-30L26-14 40 2Q4-8-24 2Z'), wire(metal, 'M-25-38V38', 4), star(AMBER, 2, -17, 1.2)],
};

export function gearDrawing(item: Item): Part {
  const garment = item.slot === 'armor' && GARMENTS.get(item.id);
  if (garment) return group(garment());
  const glow = item.slot === 'weapon' ? GLOWS[item.damageType] : CYAN;
  const cloth = Random.fromSeed(item.id).pick(CLOTHS);
  return group(GEAR[item.icon]({ metal: METALS[item.rarity], cloth, glow, isFine: item.rarity !== 'common' }));
}
