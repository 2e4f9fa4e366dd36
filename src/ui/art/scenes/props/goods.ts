// Cargo, and things of value.
import { onDeck } from '../anchors';
import type { Brush } from '../brush';
import {
  BLUE,
  BRASS,
  COLD,
  COPPER,
  CREAM,
  darker,
  GREEN,
  IRON,
  LAMP,
  lighter,
  PURPLE,
  RED,
  SOOT,
  STEEL,
  STONE,
  WHITE,
  WOOD,
} from '../colours';
import { wisp } from '../figures';
import { boulder } from '../fittings';
import { repeated, ring, slab, spiked, spread } from '../outlines';

const PILE = [
  [-46, 0],
  [0, 0],
  [46, 0],
  [-23, -1],
  [23, -1],
] as const;

function crate(b: Brush, x: number, y: number, size: number, colour: string): void {
  b.at(x, y, size / 60, 0, () => {
    b.part(slab(-30, -60, 60, 60), colour, 4);
    b.bit(slab(-22, -52, 44, 44), darker(colour, 0.25), 1);
    b.rod('M-20-10 20-50', 6, colour);
  });
}

export const crates = onDeck(130, 112, (b) => {
  crate(b, -32, 0, 62, '#b98a4e');
  crate(b, 32, 0, 62, '#6f8a6a');
  crate(b, -4, -62, 50, '#c9a064');
});

export const fuel = onDeck(140, 112, (b) => {
  for (const [x, row] of PILE) {
    const y = row * 56 - 56;
    b.tube(x - 21, y, 42, 56, b.pick(['#3f9d6a', '#3f9d6a', RED]), 5);
    b.ink(`M${x - 21} ${y + 11}h42m0 34h-42`, 1.6);
    b.flat(`M${x} ${y + 17}q14 20 0 22q-14-2 0-22Z`, CREAM);
  }
});

export const sacks = onDeck(140, 100, (b) => {
  for (const [x, row] of PILE)
    b.at(x, row * 38, 1, b.any(-0.12, 0.12), () => {
      b.part('M-22 0Q-32-30-8-48L-14-60Q0-56 14-60L8-48Q32-30 22 0Z', '#c9a86a');
      b.rod('M-9-48H9', 2, WOOD);
      b.ink('M0-10V-34M0-16l-6-7M0-16l6-7M0-25l-5-7M0-25l5-7', 1.8, '#7a4a24');
    });
});

export const turnips = onDeck(190, 125, (b) => {
  for (const row of [3, 2, 1, 0])
    for (const x of spread(row * 20 - 78, 78 - row * 20, 6 - row))
      b.at(x, -15 - row * 24, 1, b.any(-0.7, 0.7), () => {
        b.bit('M0-12Q-14-24-8-34 0-26 0-16 4-34 13-31 12-20 0-12Z', GREEN, 1.2);
        b.part('M0 21Q-2 14-10 11A16 14 0 1 1 10 11Q2 14 0 21Z', CREAM, 3);
        b.flat('M-15-2A15 13 0 0 1 15-2Q0 3-15-2Z', '#a552a0');
      });
});

export const ore = onDeck(220, 125, (b) => {
  for (const row of [2, 1, 0])
    for (const x of spread(row * 30 - 84, 84 - row * 30, 5 - row)) {
      const y = -22 - row * 36;
      boulder(b, x, y, b.any(26, 31), b.pick([STONE, '#a08a72', '#7f958f']));
      if (b.any(0, 1) < 0.3) b.ink(`M${x - 13} ${y - 4}q5 5 9 0m6 0q5 5 9 0m-15 12h7`, 2);
      else b.flat(spiked(x + 6, y + 4, 5, 2, 4), LAMP);
    }
});

export const scrap = onDeck(170, 115, (b) => {
  b.at(26, -40, 1, -0.9, () => b.tube(0, -8, 86, 16, COPPER));
  b.part('M-30-40-50-104-20-96 6-50Z', RED);
  b.part('M-82 0-60-44-10-68 44-52 84 0Z', IRON, 9);
  b.part(spiked(-30, -34, 32, 25, 12), BRASS, 4);
  b.bit(ring(-30, -34, 9), SOOT);
  b.at(34, -28, 1, 0.4, () => b.part(slab(-26, -17, 52, 34), STEEL));
  b.rod(ring(62, -14, 12), 7, '#2a2f3f');
  b.rod('M-76-6q8-22 14 0t14 0t14 0', 2, WHITE);
});

export const chest = onDeck(120, 105, (b) => {
  b.part('M-46-48-52-84Q0-116 52-84L46-48Z', darker(WOOD, 0.35));
  b.glow(0, -56, 70, LAMP, 0.7);
  b.part('M-46-46Q0-88 46-46Z', '#ffd45a', 3);
  for (const x of spread(-32, 32, 8)) b.bit(ring(x, b.any(-62, -50), 6, 3.5), '#ffe89a', 1);
  b.part(slab(-52, -48, 104, 48, 4), WOOD);
  for (const x of [-40, 30]) b.tube(x, -48, 10, 48, BRASS);
  b.bit(slab(-9, -42, 18, 20, 4), BRASS);
  b.ink('M0-36v8', 3);
});

export const strongbox = onDeck(100, 112, (b) => {
  b.bit(slab(-40, -10, 16, 10) + slab(24, -10, 16, 10), IRON);
  b.part(slab(-48, -112, 96, 104, 8), '#3f6a5a', 7);
  b.ink(slab(-37, -101, 74, 82, 5), 2, BRASS);
  b.rod(`${ring(-4, -60, 17)}M-28-60H20M-4-84V-36`, 3.5, BRASS);
  b.ball(-4, -60, 7, STEEL);
  for (const y of [-92, -44]) b.tube(36, y, 9, 18, BRASS);
});

export const present = onDeck(140, 165, (b) => {
  b.part(slab(-60, -104, 120, 104), '#3fa0b0', 9);
  b.bit(slab(-54, -116, 108, 12), SOOT);
  for (const x of [-36, -22]) b.lamp(x, -109, 2.6, '#a6d65c');
  b.flat(
    repeated(24, 48, 3, (x) => ring(x, -78, 4) + ring(x - 72, -78, 4)),
    SOOT,
  );
  b.bit(slab(-10, -104, 20, 104), RED);
  b.at(0, -114, 1, 0.07, () => {
    b.twice(() => b.part('M0-20Q30-66 48-44 54-22 0-20Z', RED, 4));
    b.part(slab(-68, -22, 136, 22), lighter('#3fa0b0', 0.15), 4);
    b.bit(slab(-10, -22, 20, 22) + ring(0, -26, 9), RED);
  });
});

export const coffin = onDeck(220, 120, (b) => {
  b.rod('M-70 0-56-30-42 0M42 0 56-30 70 0', 4, BRASS);
  b.part('M-106-40-60-28H106V-72L-60-86-106-72Z', '#5a3040', 8);
  b.ink('M-104-62-60-70 104-60', 2, BRASS);
  b.rod(
    repeated(-56, 62, 3, (x) => `M${x}-50q12 14 24 0`),
    2.5,
    BRASS,
  );
  for (const x of spread(-50, 20, 7)) {
    const y = b.any(-104, -88);
    b.bit(ring(x + 8, y + 8, 12, 5), GREEN, 1);
    b.bit(spiked(x, y, 11, 6, 6), WHITE, 1);
    b.flat(ring(x, y, 2.5), LAMP);
  }
});

export const bell = onDeck(170, 180, (b) => {
  b.rod('M-80 0-60-166M80 0 60-166', 9, WOOD);
  b.tube(-74, -178, 148, 18, WOOD, 4);
  b.ball(6, -24, 11, IRON);
  b.part('M-62-28Q-40-52-38-104-36-146 0-148 36-146 38-104 40-52 62-28 0-16-62-28Z', BRASS, 13);
  b.ink('M-50-46Q0-36 50-46M-38-108Q0-100 38-108M-38-116Q0-108 38-116', 2, darker(BRASS, 0.5));
  b.ink('M-24-124Q-28-80-34-60', 5, '#ffffff88');
  b.rod('M0-148v-12', 8, IRON);
});

export const egg = onDeck(110, 125, (b) => {
  b.glow(0, -66, 80, '#a6d65c', 0.4);
  b.part('M-52-4Q-60-26-40-26H40Q60-26 52-4 0 6-52-4Z', PURPLE);
  b.part('M0-122C30-122 44-70 40-50 36-12-36-12-40-50-44-70-30-122 0-122Z', '#dcecb0', 10);
  for (const y of spread(-102, -36, 9)) b.flat(ring(b.any(-22, 22), y, b.any(2, 6)), '#6f944099');
  b.twice(() => b.rod('M52-8l5 10', 3, BRASS));
});

export const crown = onDeck(80, 115, (b) => {
  b.tube(-18, -56, 36, 56, CREAM);
  b.part(slab(-36, -70, 72, 18, 9), RED, 3);
  b.part('M-24-70-32-104-14-88 0-112 14-88 32-104 24-70Z', BRASS, 4);
  for (const x of [-14, 0, 14]) b.lamp(x, -78, 3, x ? COLD : '#ff5d6c');
});

export const trophy = onDeck(110, 135, (b) => {
  b.glow(0, -90, 80, LAMP, 0.45);
  b.twice(() => b.rod('M32-118Q66-122 50-88 42-74 24-74', 5, BRASS));
  b.part('M-38-132H38Q40-68 8-56V-38L24-26H-24L-8-38V-56Q-40-68-38-132Z', BRASS, 8);
  b.bit(spiked(-2, -98, 15, 6, 5), CREAM, 1);
  b.part(slab(-34, -26, 68, 26), '#4a2c1a', 4);
  b.bit(slab(-16, -18, 32, 10), BRASS, 1);
});

export const books = onDeck(110, 140, (b) => {
  for (const y of spread(-20, -134, 7))
    b.at(b.any(-8, 8), y, 1, b.any(-0.03, 0.03), () => {
      b.part(slab(-46, 0, 92, 19, 4), b.pick([RED, BLUE, GREEN, PURPLE, WOOD]), 3);
      if (b.any(0, 1) < 0.5) b.bit(slab(-36, 4, 82, 11), CREAM, 1);
      else b.ink('M-34 2v15M34 2v15M-14 9h28', 2.5, BRASS);
    });
});

export const ledger = onDeck(130, 140, (b) => {
  b.part('M-30 0-8-14V-66H8V-14L30 0Z', WOOD, 4);
  b.part('M-64-58-56-116H56L64-58Z', RED, 3);
  b.twice(() => {
    b.part('M0-62Q26-72 58-64L50-122Q24-130 0-118Z', CREAM, 3);
    b.ink(
      repeated(-110, -78, 5, (y) => `M9 ${y}q16-6 34-2`),
      1.4,
      '#6b5a4a',
    );
  });
  b.bit('M30-92Q40-132 66-140 60-112 30-92Z', WHITE);
});

export const contract = onDeck(150, 170, (b) => {
  b.rod('M-30 0-40-160M62 0 70-160', 5, WOOD);
  b.part('M-36-152H66Q58-90 60-40 60-14 40-14H-56Q-38-20-38-50-42-100-36-152Z', CREAM, 5);
  b.ink('M-10-130H40', 4, '#3a2230');
  b.ink(
    repeated(-116, -60, 8, (y) => `M-26 ${y}h${b.any(56, 76)}`),
    1.4,
    '#6b5a4a',
  );
  b.ink('M-26-34q8-20 8-4t10-6 6 2h12', 1.6, BLUE);
  b.bit('M30-36 22-8 34-14 44-6 42-36Z', BLUE, 1);
  b.part(spiked(36, -38, 14, 11, 9), RED, 2);
  for (const [x, y] of [
    [-44, -168],
    [-68, -22],
  ] as const) {
    b.tube(x - 7, y + 7, 132, 8, BRASS, 4);
    b.tube(x, y, 118, 22, CREAM, 6);
  }
});

export const letter = onDeck(140, 110, (b) =>
  b.at(0, -56, 1, -0.14, () => {
    b.glow(0, 0, 90, LAMP, 0.25);
    b.part(slab(-64, -42, 128, 84, 4), CREAM, 5);
    b.ink('M-62-40 0 8 62-40M-62 40-18-6M62 40 18-6', 1.6, '#8a7458');
    b.bit('M-6 12-18 52-8 47-2 54 2 14 10 52 16 44 24 47 8 10Z', BLUE, 1);
    b.part(spiked(0, 6, 17, 14, 10), RED, 3);
    b.ink(ring(0, 6, 8), 1.5, darker(RED));
  }),
);

export const jar = onDeck(90, 125, (b) => {
  const glass = 'M-26-104V-96Q-40-90-40-76V-12Q-40 0-28 0H28Q40 0 40-12V-76Q40-90 26-96V-104Z';
  b.flat(glass, '#3f78b855');
  wisp(b, 0, -10, 48);
  b.rod(glass, 1.5, '#bfeaff');
  b.ink('M-30-76V-24', 4, '#ffffff77');
  b.part('M-30-118H30L38-96 24-101 12-94 0-101-12-94-24-101-38-96Z', RED, 2);
  b.flat(
    repeated(-20, 20, 4, (x) => ring(x, -112, 2.5)),
    WHITE,
  );
  b.rod('M-30-105H30Q56-100 70-120', 1.5, CREAM);
});

export const ice = onDeck(290, 90, (b) => {
  b.glow(0, -40, 80, COLD, 0.4, 2.2);
  b.part('M-144-44H144V-4Q130 0 128 22 122 0 100 0H30Q24 40 16 0H-80Q-88 30-94 0H-144Z', '#8fd0f0', 8);
  b.part('M-144-44-110-86H110L144-44Z', '#e6f8ff', 3);
  b.ink(`M0-85V-45${ring(0, -65, 26, 9)}`, 2.5, RED);
  b.ink('M-46-85-60-45M46-85 60-45', 3, BLUE);
  b.ink('M-120-34l-12 20M-104-34l-8 14M60-34l-12 22', 3, '#ffffff99');
  for (const [x, y] of [
    [128, 40],
    [23, 44],
    [-87, 38],
    [24, 70],
  ] as const)
    b.bit(`M${x} ${y - 8}q10 16 0 16t0-16Z`, COLD, 1);
});

export const runestones = onDeck(300, 100, (b) => {
  for (const x of spread(-124, 124, 6))
    b.at(x, 0, 1, b.any(-0.06, 0.06), () => {
      const top = b.any(-96, -66);
      b.part(`M-20 0-24 ${top + 22}-10 ${top} 14 ${top + 4} 23 ${top + 26} 20 0Z`, '#a8a8a0', 7);
      b.ink(
        b.pick(['M-8-20V-56L8-44-8-34', 'M-9-22 0-56 9-22M-6-34H6', 'M0-20V-56M-9-50 9-32', 'M8-56-8-42 8-34-8-20']),
        3,
        '#7cf0c8',
      );
      b.glow(0, -38, 26, '#4fc7a8', 0.35);
    });
});

export const monolith = onDeck(160, 160, (b) => {
  boulder(b, 0, -72, 84, '#b0aca0');
  b.ink('M0-36C-60-76-30-122 0-94 30-122 60-76 0-36Z', 5, '#7cf0c8');
  b.glow(0, -76, 70, '#4fc7a8', 0.4);
});
