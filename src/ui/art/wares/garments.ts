// The base game's armour, by id. One icon stands for many of them, and would draw them alike.
import {
  flat,
  inside,
  leftAndRight,
  light,
  mark,
  type Parts,
  repeat,
  ring,
  rounded,
  slab,
  solid,
  ball,
  wire,
} from './parts';
import {
  AMBER,
  BLUE,
  BRASS,
  COPPER,
  CYAN,
  DARK,
  dial,
  flame,
  IRON,
  lamp,
  OLIVE,
  PLUM,
  rivets,
  spark,
  star,
  STEEL,
  stripes,
  VIOLET,
  WHITE,
  WOOD,
} from './pieces';

const JERKIN = 'M-12-36Q0-22 12-36L28-30Q22-10 30-4V36H-30V-4Q-22-10-28-30Z';
const OVERALLS = 'M-18-24H18L34-16 40 12H30L20-6V44H4L0 14-4 44H-20V-6L-30 12H-40L-34-16Z';

// prettier-ignore
export const GARMENTS = new Map<string, () => Parts>(Object.entries({
  padded_jack: () => [solid(OLIVE, JERKIN), inside(JERKIN, repeat(9, (seam) => leftAndRight(mark('#0005', `M${seam * 14 - 100}-40L${seam * 14 - 24} 36`, 1.2)))), wire(WOOD, 'M0-28V35', 2)],
  work_suit: () => [solid(COPPER, OVERALLS), flat(WHITE, rounded(-19, 4, 38, 4)), slab(IRON, 5, -15, 11, 11), mark(DARK, 'M0-23V12'), leftAndRight(solid(IRON, 'M0-19L6-29 15-24 8-15Z'))],
  scale_vest: () => [solid(IRON, JERKIN), inside(JERKIN, repeat(63, (at) => mark(at % 5 ? STEEL : BRASS, ring((at % 7) * 9 - 29 + (Math.floor(at / 7) % 2) * 4.5, Math.floor(at / 7) * 8 - 30, 3.4), 2.2)))],
  furnace_apron: () => [wire(WOOD, 'M-13-22C-16-48 16-48 13-22M-24 2L-44 12M24 2L44 12'), solid(WOOD, 'M-16-24H16Q16-4 28 0L31 40H-31L-28 0Q-16-4-16-24Z'), slab(IRON, -16, 14, 32, 18), rivets(-11, -19, 2, 22), flame(0, 8, 0.65)],
  sealed_suit: () => [solid(WHITE, OVERALLS), slab(IRON, -11, -12, 22, 17), dial(0, -3, 6, -1), ball(WHITE, 0, -33, 16), ball(BLUE, 0, -33, 11, 9), leftAndRight(slab(AMBER, 3, 36, 18, 9))],
  grounded_robe: () => [wire(COPPER, 'M20 36Q46 46 50 26', 2), spark(VIOLET, 50, 16, 0.6), solid(PLUM, 'M-14-24H14L42 6 30 16 19 0 28 42H-28L-19 0-30 16-42 6Z'), wire(COPPER, 'M0-16V41M-17 6H17', 2), solid(PLUM, 'M-15-20Q-16-40 0-46Q16-40 15-20L0-13Z'), flat(DARK, 'M-8-22Q0-46 8-22L0-18Z')],
  loader_frame: () => [leftAndRight(wire(IRON, 'M18-24L42-14 40 14M10 14L16 40', 7), slab(AMBER, 32, 0, 17, 20), wire(STEEL, 'M35 22V32M46 22V32'), slab(AMBER, 8, 34, 20, 9), ball(STEEL, 26, -22, 9)), wire(AMBER, 'M-18 12V-24Q0-52 18-24V12Z', 6), stripes(-18, 6, 36, 10), lamp(AMBER, 0, -42, 4)],
  coldwake_mantle: () => [light(CYAN, 0, 4, 50), solid(BLUE, 'M-16-32H16Q36-10 48 38Q24 28 12 40L0 30-12 40Q-24 28-48 38Q-36-10-16-32Z'), flat(DARK, 'M0-24L12 38 0 29-12 38Z'), leftAndRight(solid(WHITE, 'M0-24L10-40Q30-36 32-16Q14-12 0-24Z')), lamp(CYAN, 0, -23, 5), star(WHITE, -26, 14, 0.7), star(WHITE, 24, 4, 0.5)],
}));
