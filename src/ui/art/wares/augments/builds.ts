// The augments that are for one way of fighting, by id.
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
} from '../parts';
import {
  AMBER,
  BLUE,
  bolt,
  BRASS,
  COPPER,
  CYAN,
  DARK,
  FIRE,
  flame,
  GREEN,
  IRON,
  lamp,
  missile,
  OLIVE,
  PAPER,
  PINK,
  PLUM,
  puff,
  RED,
  rivets,
  spark,
  star,
  STEEL,
  TEAL,
  VIOLET,
  waves,
  WHITE,
  WOOD,
} from '../pieces';

const TWINE = '#e8c98a';
const drone = (x: number, y: number, scale = 1) =>
  placed(
    x,
    y,
    scale,
    0,
    leftAndRight(wire(STEEL, 'M8-6L19-14', 2), dot('#bfeaffaa', 19, -17, 12, 2.6)),
    ball(AMBER, 0, 0, 16, 13),
    lamp(CYAN, 4, 0, 5),
  );

// prettier-ignore
export const FOR_A_BUILD: Record<string, () => Parts> = {
  long_string: () => [
    wire(TWINE, 'M-26 22C0 48 34 42 20 24C6 8-4 18 8 2Q18-4 34-10', 2), placed(24, -6, 1, -0.42, missile(60), mark(WOOD, 'M20-6V6M24-6V6', 2.2)), ball(TWINE, -42, 2, 29),
    inside(ring(-42, 2, 28), placed(-42, 2, 1, 0.5, repeat(11, (turn) => mark(WOOD, `M-32 ${turn * 6 - 26}Q0 ${turn * 6 - 38} 32 ${turn * 6 - 26}`, 1.2))), placed(-42, 2, 1, -0.9, repeat(4, (turn) => wire(TWINE, `M-32 ${turn * 5}Q0 ${turn * 5 - 14} 32 ${turn * 5}`, 2.5)))),
  ],
  second_helping: () => [
    ball(WHITE, 0, 27, 58, 11), mark(BLUE, ring(0, 26, 46, 7)), placed(-38, 17, 1, 0, missile(78, RED, 8)), placed(-32, 3, 1, -0.08, missile(68, FIRE, 7)),
    placed(14, -18, 1, 0.3, ball(BRASS, 0, -25, 5), solid(STEEL, 'M-42 0C-38-32 38-32 42 0Z'), slab(STEEL, -46, -2, 92, 5)), mark('#fff8', 'M-40-8Q-48-16-40-22Q-34-28-42-36', 2),
  ],
  pocket_foundry: () => [
    light(FIRE, 0, -6, 36), solid(IRON, 'M-56 2H36V14Q14 14 14 26L28 38H-30L-16 26Q-16 14-30 14Q-48 14-56 2Z'), placed(-24, -6, 1, 0, missile(54, FIRE)),
    placed(30, -28, 1, 0.6, tube(WOOD, 0, 0, 44, 6), slab(STEEL, -12, -14, 16, 28)), wire(WHITE, 'M-58-34L-44-20', 2.5), ball(WHITE, -41, -16, 6, 7), star(AMBER, 6, -22), star(FIRE, -10, -28, 0.7),
  ],
  door_knocker: () => [
    slab(TEAL, -34, -40, 68, 80, 5), mark('#0006', `${rounded(-26, -32, 52, 64, 3)}`), ball(BRASS, 0, -18, 12), leftAndRight(dot(DARK, 4, -21, 2)), wire(BRASS, ring(0, 4, 18), 5), placed(-24, 23, 1, 0, missile(50, RED, 7)),
    waves(AMBER, 40, 20, 0.8), waves(AMBER, -40, 20, 0.8, Math.PI),
  ],
  smoke_reader: () => [
    flame(-44, 38, 0.9), puff(STEEL, -34, 0, 0.9), puff(STEEL, -6, -16, 1.7), wire(WOOD, 'M32 14L58 36', 8), dot('#1a1030cc', 12, -6, 27), inside(ring(12, -6, 27), light(PINK, 12, -6, 26), solid(WHITE, 'M-8-6Q12-26 32-6Q12 14-8-6Z'), ball(PINK, 12, -6, 8), dot(DARK, 12, -6, 3.5)), wire(BRASS, ring(12, -6, 27), 5),
  ],
  long_match: () => [
    placed(-38, 24, 1, 0.08, slab(PAPER, -12, -11, 56, 22), slab(BLUE, -26, -13, 52, 26), flat(WOOD, rounded(-24, 5, 48, 6)), star(AMBER, 0, -4, 0.8)),
    placed(0, 0, 1, -0.2, tube(TWINE, -70, 0, 126, 7), flame(58, 4, 1.3, 0.3), ball(RED, 56, 0, 10, 7)),
  ],
  thin_end: () => [
    light(CYAN, 36, 0, 34), wire(CYAN, 'M54-40Q32-28 28-12M54 40Q32 28 28 12', 5), solid(PINK, 'M-46-22L58 0-46 22Z'), mark('#fff', 'M-38 0H44', 2), slab(STEEL, -56, -25, 14, 50, 3), star(WHITE, 58, 0, 1.2), mark(AMBER, 'M-64-14L-74-20M-64 0H-77M-64 14L-74 20', 2.5),
  ],
  bellows: () => [
    solid(RED, 'M16-5L-42-24-34-12-44 0-34 12-42 24 16 5Z'), mark('#0007', 'M-34-12L12-2M-44 0H12M-34 12L12 2'), wire(WOOD, 'M16-6L-44-27-64-28M16 6L-44 27-64 28', 6), solid(BRASS, 'M14-9L42-3V3L14 9Z'), flame(60, 24, 1.6, 0.25),
  ],
  long_grudge: () => [
    light(VIOLET, 0, 0, 44), flat('#bfeaff33', 'M-22-32H22Q22-8 3 0Q22 8 22 32H-22Q-22 8-3 0Q-22-8-22-32Z'), solid(VIOLET, 'M-18-20H18Q14-8 0-1Q-14-8-18-20ZM-19 32Q0 12 19 32Z'), mark(WHITE, 'M22-32Q22-8 3 0Q22 8 22 32M-22-32Q-22-8-3 0Q-22 8-22 32M0 0L3 8-2 13 1 21'),
    leftAndRight(wire(BRASS, 'M28-32V32'), spark(VIOLET, 50, 0, 1, 0.2)), slab(WOOD, -34, -40, 68, 9), slab(WOOD, -34, 31, 68, 9),
  ],
  earth_return: () => [
    solid(WOOD, 'M-50 38Q-44 14-8 16Q30 14 36 38Z'), solid('#58a84a', 'M-44 25Q-34 11-8 13Q20 11 31 25Q-8 19-44 25Z'), wire(COPPER, 'M-10 22V-20', 5), mark(AMBER, 'M-22 27H2M-17 31H-3M-13 35H-7', 2), lamp(VIOLET, -10, -22, 7), spark(VIOLET, -34, -28, 1.2, -1.1),
    wire(RED, 'M-8 4C20 14 10-14 30-12', 2.5), tube(STEEL, 28, -12, 16, 11), bolt(CYAN, 62, -12, 1.1),
  ],
  pins_and_needles: () => [
    [-1.1, -0.55, 0, 0.5, 1.05].map((angle, pin) => placed(0, 16, 1, angle, wire(WHITE, `M0 0V${-44 - (pin % 2) * 7}`, 1.5), lamp(pin % 2 ? CYAN : VIOLET, 0, -46 - (pin % 2) * 7, 5))),
    ball(RED, 0, 16, 36, 22), mark('#0006', 'M0-4V38M-8-4Q-30 14-16 35M8-4Q30 14 16 35'), solid(OLIVE, 'M-14-4L0-8 14-4 6 0 8 7 0 2-8 7-6 0Z'), spark(VIOLET, -54, 20, 0.8), spark(VIOLET, 54, 20, 0.8),
  ],
  whip_hand: () => [
    wire(COPPER, 'M-36 0C-30-52 20-40 0-12C-14 10 14 30 30 10', 3), placed(-46, 20, 1, -1.1, tube(WOOD, -20, 0, 44, 9), tube(BRASS, 20, 0, 5, 11)), placed(-46, 20, 1, 0.4, slab(WHITE, -14, -12, 26, 26, 8), mark(DARK, 'M0-5H11M0 1H11M0 7H11', 1.2), slab(RED, -22, -9, 9, 22)),
    star(AMBER, 30, 8, 1.4), drone(52, -12, 0.9),
  ],
  packed_lunch: () => [
    placed(-8, 0, 1, 0, slab(TEAL, -40, -34, 80, 40, 6), flat('#0005', rounded(-34, -28, 68, 30, 4)), solid(PAPER, 'M-34 8L-16-24 4 8Z'), mark('#58a84a', 'M-28 6L-16-15-3 6', 3), placed(18, -4, 1, 0.2, slab(BRASS, -4, -23, 8, 6), slab(GREEN, -10, -18, 20, 32, 3), spark(WHITE, 0, -4, 0.6)), slab(TEAL, -42, 4, 84, 33, 5), slab(BRASS, -7, 3, 14, 13)),
    drone(54, 20, 0.75),
  ],
  tradesmans_entrance: () => [
    slab(WOOD, -58, -40, 50, 80, 3), flat(AMBER, rounded(-52, -34, 38, 74)), light(AMBER, -28, 6, 34), solid(OLIVE, 'M-52-34L-30-27V36L-52 40Z'), dot(BRASS, -35, 6, 2.5),
    drone(24, -6, 1.25), solid(BLUE, 'M8-18Q24-38 40-18H0Z'), placed(48, 20, 1, 0.2, slab(WOOD, -13, -17, 26, 34), flat(PAPER, rounded(-10, -12, 20, 26)), mark(DARK, 'M-6-5H6M-6 1H6M-6 7H2', 1.3), slab(STEEL, -6, -19, 12, 6)),
  ],
  loud_hello: () => [
    placed(-10, 0, 1, -0.15, slab(IRON, -32, 8, 12, 28, 3), solid(WHITE, 'M-34-10L24-30V30L-34 10Z'), flat(RED, 'M-4-19L8-23V23L-4 19Z'), tube(RED, -50, 0, 20, 24, 7), ball(RED, 24, 0, 8, 31), dot(DARK, 25, 0, 4, 24), waves(AMBER, 40, 0, 1.5)),
  ],
  bad_guests: () => [
    placed(-12, 0, 1, -0.2, solid(WOOD, 'M-34-38H-2V-6Q34-4 36 14H-34Z'), slab(IRON, -37, 12, 76, 10), slab(IRON, -37, 20, 22, 6), mark(PAPER, 'M-12-30H-3M-12-22H-3M-12-14H-3', 2), slab(RED, -37, -42, 38, 8)),
    placed(42, 26, 1, 1.1, solid(WHITE, 'M-8-20L-3-13 2-21 8-15Q22 12 8 18H-8Q-22 12-8-20Z'), mark(BLUE, 'M-14 2H14M-14 8H14', 2.5)), solid(WHITE, 'M8 38L14 28 20 38Z'), star(AMBER, 36, 4, 1.2),
  ],
  funeral_tea: () => [
    wire(IRON, 'M-42-6C-70-14-66 26-40 22', 4), solid(IRON, 'M4 20L22-14 34-16 16 28Z'), ball(IRON, -18, 10, 30, 26), ball(WHITE, -18, -18, 5), ball(PAPER, -18, 7, 11), slab(PAPER, -24, 14, 12, 8), dot(DARK, -23, 7, 3), dot(DARK, -13, 7, 3),
    mark(GREEN, 'M32-14Q44-8 46 14', 3), light(GREEN, 46, 12, 20), wire(WHITE, 'M58 19Q72 22 56 30', 2), solid(WHITE, 'M32 14H62Q60 36 47 36Q34 36 32 14Z'), slab(WHITE, 28, 34, 38, 4),
  ],
  lights_left_on: () => [
    flat('#ffcf5a30', 'M-26-8H26L52 38H-52Z'), light(AMBER, 0, -12, 48), wire(BRASS, 'M0-8V32', 4), solid(BRASS, 'M-18 38Q0 22 18 38Z'), lamp(AMBER, 0, -6, 7), solid(AMBER, 'M-15-40H15L30-10H-30Z'), repeat(9, (tassel) => mark(RED, `M${tassel * 7 - 28}-9V-4`, 2)), mark(WHITE, 'M14-8V10', 1),
    [[-44, -24], [44, -14]].map(([x = 0, y = 0]) => placed(x, y, 1, x / 90, leftAndRight(solid(PAPER, 'M0 0L11-8V6Z')), dot(WOOD, 0, 0, 2, 5))),
  ],
  sore_loser: () => [
    placed(-14, 18, 1, -0.45, slab(WOOD, -42, -5, 84, 11), repeat(4, (square) => flat(PAPER, rounded(square * 20 - 40, -4, 10, 5)))),
    placed(-34, -20, 1, -0.6, solid(PLUM, 'M-10 16L-4-2H4L10 16Z'), ball(PLUM, 0, -7, 8)), placed(8, -28, 1, 0.5, slab(WHITE, -11, -11, 22, 22, 4), dot(RED, 0, 0, 3)), placed(44, 20, 1, -0.3, slab(RED, -13, -13, 26, 26, 4), rivets(-6, -6, 2, 12), rivets(-6, 6, 2, 12)), bolt(CYAN, 50, -20, 1.2, -0.3),
  ],
};
