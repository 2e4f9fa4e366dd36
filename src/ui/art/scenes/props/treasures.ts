// Things of value, and papers.
import { onDeck } from '../anchors';
import {
  BLUE,
  BRASS,
  COLD,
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
  WHITE,
  WOOD,
} from '../colours';
import { repeated, ring, slab, spiked, spread } from '../outlines';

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

export const scales = onDeck(150, 150, (b) => {
  b.part('M-34 0-7-18V-130H7V-18L34 0Z', BRASS, 3);
  b.rod('M-54-112 54-136', 5, BRASS);
  b.ball(0, -126, 9, BRASS);
  for (const [x, y] of [
    [-54, -112],
    [54, -136],
  ] as const) {
    b.ink(`M${x - 22} ${y + 56}L${x} ${y}l22 56`, 1.6, CREAM);
    b.part(`M${x - 25} ${y + 56}h50q-4 16-25 16t-25-16Z`, BRASS, 3);
  }
});

export const gavel = onDeck(110, 110, (b) => {
  b.tube(-50, -16, 70, 16, WOOD, 5);
  b.flat(spiked(-16, -24, 26, 9, 7), `${LAMP}aa`);
  b.at(-14, -62, 1, -0.35, () => {
    b.tube(10, -5, 66, 11, '#b9824a', 5);
    b.tube(-18, -32, 36, 64, '#7a4028', 7);
    b.ink('M-17-19H17M-17 19H17', 4, BRASS);
  });
});
