// Animals, and worse.
import { living, onWall } from '../anchors';
import { ALARM, COPPER, CREAM, LIME, SOOT } from '../colours';
import { ewe, horse } from '../figures';
import { repeated, ring } from '../outlines';

export const sheep = living(210, 100, (b) => {
  for (const [x, y] of [
    [-26, -40],
    [38, -42],
    [-66, 0],
    [6, 0],
    [74, 0],
  ] as const)
    b.at(x, y, 1, b.any(-0.1, 0.1), () => ewe(b));
});

export const horses = living(280, 125, (b) => {
  ['#8a5634', '#d8d4d0', '#4a3a40'].forEach((coat, index) => b.at(76 - index * 76, 0, 1, 0, () => horse(b, coat)));
});

export const cat = living(80, 85, (b) => {
  b.rod('M18-6Q48-6 36-44', 6, COPPER);
  b.part('M-22 0Q-26-36-12-48H10Q28-30 24 0Z', COPPER);
  b.part('M-22-58-22-84-8-74H6L20-84V-58Q16-42-1-42T-22-58Z', COPPER, 3);
  b.bit(ring(-10, -62, 4) + ring(8, -62, 4), LIME, 1);
  b.ink('M-10-65v6M8-65v6M-5-52l4-3 4 3M-6-22V0M4-22V0', 1.5);
});

export const lurker = onWall(130, 100, (b) => {
  b.bit('M-62 10-50-26-20-42 16-36 46-44 62-8 50 30 14 42-36 36Z', '#05060c', 3);
  for (const [x, y, size] of [
    [-20, -8, 1],
    [18, -10, 1],
    [-4, -26, 0.45],
    [38, -24, 0.4],
  ] as const)
    b.at(x, y, size, 0, () => {
      b.glow(0, 0, 26, LIME, 0.6);
      b.flat('M-13 0Q0-12 13 0 0 10-13 0Z', '#e6ff8a');
      b.flat(ring(0, 0, 2, 6), SOOT);
    });
  b.flat(
    repeated(-30, 22, 6, (x) => `M${x} 14l5 13 5-13Z`),
    CREAM,
  );
  b.twice(() => b.part('M40 26Q84 20 78 58 74 76 90 80 58 84 62 56 62 42 30 40Z', '#8a4a8f', 4));
  b.glow(0, 30, 40, ALARM, 0.2);
});
