// Things to eat and drink.
import { onDeck } from '../anchors';
import type { Brush } from '../brush';
import { BLUE, BRASS, COPPER, CREAM, IRON, LIME, RED, STEEL, WHITE, WOOD } from '../colours';
import { COATS } from '../figures';
import { flame, smoke } from '../fittings';
import { repeated, ring, slab, spread } from '../outlines';

function table(b: Brush, reach: number): void {
  for (const x of [10 - reach, reach - 20]) b.tube(x, -44, 10, 44, WOOD);
  b.part(slab(-reach, -52, reach * 2, 11, 3), '#b9824a', 3);
}

function mug(b: Brush, x: number, y: number, colour: string): void {
  b.rod(`M${x + 8} ${y - 16}q12 5 0 11`, 2, colour);
  b.tube(x - 9, y - 21, 18, 21, colour, 3);
}

export const mugs = onDeck(180, 120, (b) => {
  table(b, 88);
  for (const x of spread(-70, 66, 6)) mug(b, x, -52, b.pick([...COATS, WHITE]));
  for (const x of spread(-42, 40, 4)) {
    mug(b, x, -74, '#b9a8f0');
    b.glow(x, -84, 22, '#9b7be0', 0.5);
    smoke(b, x, -98, 36);
  }
});

export const tea = onDeck(110, 115, (b) => {
  table(b, 52);
  b.rod('M8-84Q32-84 10-62M-30-66Q-42-68-46-86', 4, BLUE);
  b.ball(-12, -72, 21, BLUE);
  b.ball(-12, -95, 4, WHITE);
  b.ink('M-30-72q18 8 36 0', 3, WHITE);
  mug(b, 34, -52, WHITE);
  smoke(b, -46, -90, 50, '#fff3dc', 0.4);
});

export const banquet = onDeck(300, 130, (b) => {
  b.part(`M-148-54H148V-14${'q-18.5 14-37 0'.repeat(8)}Z`, WHITE, 6);
  for (const x of [-130, 120]) b.tube(x, -10, 10, 10, WOOD);
  for (const x of [-84, 84]) {
    b.rod(`M${x}-54v-46M${x - 17}-100q17 30 34 0`, 3, BRASS);
    for (const aside of [-17, 0, 17]) {
      b.bit(slab(x + aside - 2.5, -114, 5, 15), CREAM, 1);
      flame(b, x + aside, -114, 15);
    }
  }
  for (const x of [-122, 122]) b.part(`M${x - 20}-55a20 22 0 0 1 40 0Z`, '#c9d6e6', 4);
  for (const x of [-56, 56]) b.bit(`M${x - 7}-80h14q0 13-6 14v9h5v3h-12v-3h5v-9q-6-1-6-14Z`, RED, 1);
  b.rod('M14-76 34-94', 5, CREAM);
  b.part('M-34-58Q-36-96 0-92 30-90 32-58Z', '#c9793a', 6);
  b.bit(ring(0, -56, 42, 4), STEEL);
});

export const cake = onDeck(100, 150, (b) => {
  b.part('M-24 0-6-10V-30H-48V-37H48V-30H6V-10L24 0Z', '#c9d6e6', 2);
  for (const [reach, y] of [
    [40, -70],
    [29, -100],
    [18, -126],
  ] as const) {
    b.part(slab(-reach, y, reach * 2, 33, 5), '#fbeee6');
    b.ink(
      repeated(-reach, reach - 12, Math.round(reach / 6), (x) => `M${x} ${y + 9}q6 10 12 0`),
      3,
      '#e0809a',
    );
  }
  b.bit('M0-126C-20-140-8-154 0-144 8-154 20-140 0-126Z', RED);
});

export const pie = onDeck(250, 135, (b) => {
  const tin = 'M-122-48H122L100 0H-100Z';
  b.part(tin, '#b4c4d9', 12);
  b.within(tin, () =>
    b.ink(
      repeated(-120, 120, 19, (x) => `M${x}-48L${x * 0.82} 0`),
      2.5,
      '#0a101b44',
    ),
  );
  const lid = 'M-118-52C-96-140 96-140 118-52Z';
  b.wash(lid, -122, -50, ['#ffdf9a', '#e39a42', '#9f5019']);
  b.ink(lid, 2.2);
  b.ink('M-82-84Q-60-105-28-109', 3, '#ffffff88');
  for (const x of [-44, 0, 44]) {
    b.at(x, -86, 1, -x / 75, () => b.pane('M0-15Q9 2 0 13-9 2 0-15Z', 30, -15, '#e2501c'));
    smoke(b, x, -104, 80, '#fff3dc', 0.35);
  }
  for (const x of spread(-114, 114, 13))
    b.at(x, -47 - (x * x) / 4000, 1, -0.45, () => b.part(ring(0, 0, 13.5, 9.5), '#eeb25c', 3));
});

export const still = onDeck(150, 140, (b) => {
  b.rod('M-34-106Q-30-146 30-118L44-100q34 4 0 14q-26 8 4 12q30 6-2 14v20', 4, COPPER);
  b.rod('M-60 0-52-30M-8 0-16-30', 4, IRON);
  flame(b, -34, 0, 28);
  b.tube(-44, -112, 20, 30, COPPER, 6);
  b.ball(-34, -58, 36, COPPER);
  b.bit(ring(-34, -60, 11), CREAM);
  b.ink('M-34-60l6-6', 2, RED);
  b.tube(24, -40, 46, 40, WOOD, 9);
  b.ink('M25-30H69M25-10H69', 2.5, IRON);
});

export const cauldron = onDeck(120, 120, (b) => {
  for (const x of [-24, 24, 0]) flame(b, x, 0, 34);
  b.part('M-44-84Q-70-20 0-18 70-20 44-84Z', IRON, 9);
  b.rod('M14-86 44-120', 4, WOOD);
  b.tube(-52, -92, 104, 13, STEEL, 6);
  for (const x of [-26, -8, 12]) b.ball(x, -96, b.any(5, 9), LIME);
  smoke(b, -10, -100, 70, '#d8f0b0', 0.4);
});
