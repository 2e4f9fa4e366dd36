// Cargo.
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
