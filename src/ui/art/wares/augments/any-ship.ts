// The augments that suit any ship, by id.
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
  cog,
  COPPER,
  cross,
  CYAN,
  DARK,
  dial,
  EMBER,
  FIRE,
  flame,
  GREEN,
  IRON,
  lamp,
  lump,
  OLIVE,
  PAPER,
  PLUM,
  puff,
  RED,
  rivets,
  SKIN,
  spark,
  star,
  STEEL,
  TEAL,
  waves,
  WHITE,
  WOOD,
} from '../pieces';

const mite = [
  repeat(3, (leg) => wire(STEEL, `M${leg * 9 - 9} 0L${leg * 13 - 13} 12`, 1.5)),
  ball(IRON, 14, 0, 6),
  solid(RED, 'M-14 5C-15-17 13-17 13 5Z'),
  dot(DARK, -5, -3, 2),
  dot(DARK, 4, -5, 2),
  dot(CYAN, 16, -1, 1.8),
];

// prettier-ignore
export const FOR_ANY_SHIP: Record<string, () => Parts> = {
  warm_welcome: () => [
    solid(WOOD, 'M-50 14H50L64 38H-64Z'), mark(PAPER, 'M-46 19H46L55 34H-55Z'), flat(RED, 'M22 33C2 24 16 18 22 24C28 18 42 24 22 33Z'),
    placed(-8, -6, 1, -0.25, tube(IRON, -30, 0, 70, 24, 10), tube(BRASS, 34, 0, 9, 30), light(FIRE, 48, 0, 24), solid(RED, 'M0-12L-16-30-20-14ZM0-12L16-30 20-14Z'), tube(RED, -4, 0, 8, 26), ball(RED, 0, -13, 5)),
    ball(BRASS, -16, 10, 11), dot(DARK, -16, 10, 3), star(AMBER, 48, -22, 1.4),
  ],
  short_temper: () => [
    wire(IRON, 'M-26-10C-30-48 18-48 16-12', 4), solid(RED, 'M18 16L44-16 52-12 30 28Z'), solid(RED, 'M-38 32C-48-32 38-32 30 32Z'), ball(BRASS, -4, -19, 6, 5), slab(IRON, -41, 30, 74, 7),
    dial(-4, 8, 16, 0.4), puff(WHITE, 58, -28, 0.8), mark(AMBER, 'M-48-8L-58-14M-50 6H-62', 2.5),
  ],
  second_wind: () => [
    mark(CYAN, 'M-66-14H-36M-72 0H-42M-62 14H-36', 2.5), wire(WOOD, 'M-6 0V42', 4),
    placed(-6, -6, 1, 0.3, [CYAN, WHITE, BLUE, WHITE].map((colour, sail) => placed(0, 0, 1, sail * 1.571, solid(colour, 'M0 0V-34Q26-22 0 0Z'))), ball(BRASS, 0, 0, 5)),
    light(CYAN, 46, 0, 26), mark(CYAN, 'M34-34Q58 0 34 34M46-38Q72 0 46 38', 4),
  ],
  wet_blanket: () => {
    const cloth = 'M-50 26Q-44-30-6-30Q30-32 40 6L28 4Q22 22 8 18Q-6 34-22 24Q-36 36-50 26Z';
    return [flame(44, 32, 0.9, 0.4), solid(BLUE, cloth), inside(cloth, mark('#fff6', 'M-34-30V34M-12-34V34M10-34V34M-54-12H44M-54 8H44', 5), mark(RED, 'M-23-34V34M-54-2H44', 1.5)), [-38, -12, 12].map((x, at) => placed(x, 38 - at * 3, 1, 0, solid(CYAN, 'M0-7Q8 5 0 5Q-8 5 0-7Z'))), puff(WHITE, 48, -20, 0.7)];
  },
  thick_skin: () => [
    [-34, -16, 4, 18].map((x) => slab(IRON, x, 14, 12, 22)), ball(STEEL, -8, 0, 36, 26), mark(DARK, 'M-24-22Q-32 0-24 22M4-24Q12 0 4 24', 2), rivets(-19, -12, 3, 9), rivets(-19, 12, 3, 9),
    solid(PAPER, 'M46 2Q58-8 58-28Q68-6 58 10Z'), solid(STEEL, 'M18-14L20-28 28-16Q46-8 60 8Q58 24 22 16Z'), dot(DARK, 38, 1, 2.4), bolt(EMBER, -36, -34, 1, -2.4), star(AMBER, -22, -24),
  ],
  magpie_arm: () => [
    wire(BRASS, 'M-50 32L-40-18 8-32 26-14', 8), ball(IRON, -40, -18, 8), ball(IRON, 8, -32, 7), slab(IRON, -66, 28, 34, 10),
    solid(RED, 'M10 10C4-30 48-30 42 10H33C36-17 16-17 19 10Z'), slab(WHITE, 9, 8, 11, 7), slab(WHITE, 32, 8, 11, 7), cog(BRASS, 20, 27, 12), lump(STEEL, 42, 28, 1, 1), star(AMBER, 58, 14),
  ],
  ramscoop: () => [
    wire(WOOD, 'M-18 12L-62 30', 6), solid(COPPER, 'M-24-2H44Q42 36 10 36Q-22 36-24-2Z'), ball(GREEN, 10, -2, 33, 7), light(GREEN, 10, -6, 24, 1.6), placed(16, 19, 1, 0.2, slab(STEEL, -9, -7, 18, 14), rivets(-5, 0, 2, 10)),
    mark(GREEN, 'M12-10Q20-30 54-34M0-10Q4-34 24-40', 1.5), star(GREEN, 56, -34), star(GREEN, 28, -40, 0.7), star(WHITE, 40, -20, 0.6),
  ],
  long_ear: () => [
    solid(BRASS, 'M-50 30C-10 34 6-4 22-32L46 14C14 14-6 44-50 36Z'), placed(35, -9, 1, -0.48, ball(BRASS, 0, 0, 9, 28), dot(DARK, 1, 0, 5, 22)), ball(IRON, -52, 33, 7, 6), wire(COPPER, 'M-12 20L-6 33M4 2L14 23', 2),
    waves(GREEN, 70, -24, 0.8, 2.7), star(RED, 78, -30, 0.8),
  ],
  false_wake: () => [
    mark(CYAN, 'M-30 18Q-48 6-68 10M-30 26Q-50 32-70 28', 2.5), light(CYAN, -40, 20, 12, 2), solid(AMBER, 'M-36-2Q-20 8 0 2H34C48 38-34 48-36-2Z'), solid(FIRE, 'M36-20L56-14 36-8Z'), ball(AMBER, 22, -16, 18), dot(DARK, 27, -20, 2.6),
    solid(BRASS, 'M-16 10H14Q6 28-16 10Z'), wire(STEEL, 'M-14 4L-20-24', 1.5), lamp(RED, -20, -26, 4), waves(RED, -28, -28, 0.6, Math.PI),
  ],
  weld_mites: () => [
    slab(STEEL, -56, 0, 112, 38, 3), rivets(-48, 32, 9, 12), mark(DARK, 'M-4 1L4 12-2 20 6 28', 3), mark(FIRE, 'M-4 1L4 12', 3),
    placed(-32, -15, 1.3, 0, mite), placed(30, -10, 0.9, 0, mite), placed(34, 19, 0.6, 0.3, mite), star(WHITE, -4, -4, 1.5), star(AMBER, 4, -22, 0.7),
  ],
  held_breath: () => [
    slab(STEEL, -26, 26, 52, 12, 4), ball(BLUE, 0, -4, 36), leftAndRight(ball(SKIN, 14, 6, 14)), ball(SKIN, 0, -6, 20, 22), leftAndRight(dot('#d9605a', 17, 7, 7), mark(DARK, 'M13-14L5-10 13-7', 2)), mark(DARK, 'M-3 9H3', 2.5),
    mark('#fffa', 'M-28-14Q-24-30-8-34', 3), spark(GREEN, -52, 0, 1.1), spark(GREEN, 52, 0, 1.1),
  ],
  riposte: () => [
    mark(EMBER, 'M58 30L14-4', 2), bolt(EMBER, 24, -30, 1.1, -1.1),
    placed(0, 6, 1, -0.3, solid(WHITE, 'M-26-3L74 0-26 3Z'), tube(RED, -54, 0, 24, 8), wire(BRASS, 'M-54 0Q-46 24-30 12', 2.5), solid(BRASS, 'M-34-17Q-12 0-34 17Z'), ball(BRASS, -56, 0, 5)), star(AMBER, 12, 0, 1.8),
  ],
  return_to_sender: () => [
    placed(-6, 6, 1, -0.12, slab(PAPER, -42, -26, 84, 54, 3), mark(WOOD, 'M-40-24L0 6 40-24M-40 26L-12-3M40 26L12-3'), ball(RED, 0, 6, 9), star(AMBER, 0, 6, 0.7)),
    wire(CYAN, 'M44 18C76 8 66-34 24-34', 5), bolt(CYAN, 8, -34, 1.5, Math.PI),
  ],
  naked_ambition: () => [
    repeat(5, (dash) => placed(0, 0, 1, dash * 1.257, mark('#5fd4ff77', 'M42-12Q46 0 42 12', 2.5))), wire(OLIVE, 'M0-20Q2-34 10-38'),
    solid('#58a84a', 'M0-20Q-14-34-30-24Q-28-12-16-6Q-36-4-34 12Q-20 16-11 10Q-12 28 0 38Q12 28 11 10Q20 16 34 12Q36-4 16-6Q28-12 30-24Q14-34 0-20Z'), mark('#1f4a26', 'M0-18V30M0-12L-22-22M0-12L22-22M0-6L-26 8M0-6L26 8'),
  ],
  night_school: () => [
    slab(BLUE, -46, 24, 76, 14), flat(PAPER, rounded(-38, 28, 67, 6)), slab(RED, -40, 10, 66, 14), flat(PAPER, rounded(-39, 14, 57, 6)), slab(IRON, -25, -10, 36, 20, 5), solid(IRON, 'M-46-14L-7-28 32-14-7-2Z'), wire(AMBER, 'M-7-15L-38-10V4', 1.5),
    slab(PAPER, 42, 4, 11, 30), slab(BRASS, 35, 32, 25, 6), flame(47, 2, 0.55), solid(WHITE, 'M30-44C10-40 18-18 36-26Q22-28 30-44Z'),
  ],
  tin_lungs: () => [
    wire(COPPER, 'M0-38V-12L-14-2M0-12L14-2', 7), mark(DARK, 'M-4-32H4M-4-26H4M-4-20H4', 1.2),
    leftAndRight(solid(STEEL, 'M11-16C26-38 50 4 46 34Q26 38 11 22Z'), mark(DARK, 'M12 8Q28 16 44 12', 1.2), rivets(18, 20, 3, 10)), dial(-27, -1, 9, -2), lamp(CYAN, 26, -2, 4),
  ],
  house_calls: () => [
    wire(BRASS, 'M-18-16C-18-42 14-42 14-16', 5), solid(WOOD, 'M-34-16H30Q46 6 42 36H-46Q-50 6-34-16Z'), slab(BRASS, -37, -19, 70, 8), ball(WHITE, -2, 13, 16), cross(RED, -2, 13),
    wire(TEAL, 'M30-12C64-24 46 20 60 22', 2.5), ball(STEEL, 62, 26, 8), cross(GREEN, -58, -18, 0.6),
  ],
};

/** For a pack's augment: a machine with a window, in which something shows. */
export function machineAround(shown: Parts, variety: number): Parts {
  const paint = [BRASS, STEEL, TEAL, PLUM][variety % 4] ?? BRASS;
  const fitting =
    [cog(COPPER, 46, 0, 18), wire(COPPER, 'M40 18H56V-26', 6), [tube(IRON, 38, 0, 20, 8), lamp(GREEN, 60, 0, 7)]][
      variety % 3
    ] ?? [];
  return [
    leftAndRight(fitting),
    slab(paint, -44, -36, 88, 68, variety % 2 ? 22 : 6),
    flat(DARK, rounded(-36, -28, 72, 52, 12)),
    shown,
    mark('#fff4', ring(-26, -19, 3)),
    slab(IRON, -50, 30, 100, 9),
  ];
}
