// Weapons and colours.
import { onDeck } from '../anchors';
import { ALARM, BLUE, BRASS, CREAM, darker, IRON, LAMP, RED, SOOT, STEEL, WHITE, WOOD } from '../colours';
import { stripes } from '../fittings';
import { slab, spiked, spread } from '../outlines';

export const cannon = onDeck(220, 125, (b) => {
  b.at(44, -58, 1, 0.2, () => {
    b.tube(-150, -13, 120, 26, STEEL);
    b.tube(-160, -18, 22, 36, IRON, 5);
    b.tube(-60, -24, 116, 48, IRON, 14);
    for (const x of [-104, -88, -72]) b.tube(x, -18, 9, 36, BRASS, 3);
    b.pane(slab(-44, -6, 34, 10, 5), -6, 4, ALARM);
  });
  b.part('M4 0 30-62H60L90 0Z', STEEL, 7);
  b.ball(45, -56, 12, BRASS);
});

export const stuckGunner = onDeck(290, 150, (b) => {
  b.at(70, -62, 1, 0.2, () => {
    b.rod('M-150-8-180-20-200-12M-150 8-178 14-196 32', 11, BLUE);
    b.part('M-196-6-206-30-216-28-210-4ZM-190 36-208 22-215 30-198 44Z', WOOD, 2);
    b.tube(-150, -21, 130, 42, STEEL);
    b.tube(-160, -27, 22, 54, IRON, 5);
    b.tube(-50, -32, 116, 64, IRON, 18);
    b.lamp(-20, -8, 7, ALARM);
    b.ink('M-206-44l-8-8M-226-20h-10M-222 44l-8 6', 2.5, LAMP);
  });
  b.part('M30 0 56-62H86L116 0Z', STEEL, 7);
  b.ball(71, -56, 12, BRASS);
});

export const missiles = onDeck(150, 135, (b) => {
  for (const x of spread(-54, 54, 4)) {
    b.bit(`M${x - 19} 0l8-34h22l8 34Z`, IRON);
    b.tube(x - 11, -98, 22, 92, '#d8dee8');
    b.part(`M${x - 11}-98q0-20 11-36q11 16 11 36Z`, RED, 3);
    b.flat(slab(x - 10, -86, 20, 6), BRASS);
  }
  stripes(b, -74, -56, 148, 11, [BRASS, SOOT]);
});

export const pikes = onDeck(110, 170, (b) => {
  for (const x of spread(-36, 36, 5))
    b.at(x, 0, 1, x / 260, () => {
      b.rod('M0 0V-136', 3, WOOD);
      b.part(
        b.pick(['M0-168 7-142 0-132-7-142Z', 'M0-168 4-150 18-156Q24-140 18-126L3-134H-3L-12-144-4-148Z']),
        WHITE,
        2,
      );
    });
  b.ball(0, -38, 34, RED);
  b.bit(spiked(0, -38, 26, 9, 4), CREAM, 1);
  b.ball(0, -38, 8, BRASS);
});

export const whiteFlag = onDeck(130, 170, (b) => {
  b.rod('M-54 0V-166', 4, WOOD);
  b.part('M-52-162Q-20-176 6-158T64-160L56-126 64-92Q34-76 6-92T-52-94Z', WHITE, 8);
  b.ink('M0-156V-98', 5, '#8fa3bb55');
  b.bit(slab(18, -132, 20, 18), '#d8c8a8', 1);
});

export const flag = onDeck(110, 170, (b, { colour }) => {
  b.rod('M-46 0V-164', 4, STEEL);
  b.ball(-46, -166, 5, BRASS);
  b.part('M-44-158Q-16-170 6-156T58-156L38-128 58-102Q30-90 6-102T-44-102Z', colour, 7);
  b.bit(spiked(-8, -131, 18, 7, 5), CREAM, 1);
});

export const horns = onDeck(130, 150, (b) => {
  b.tube(-8, -60, 16, 60, IRON);
  b.twice(() => b.part('M14-60Q78-66 58-148 54-98 14-92Z', '#e6d9bd', 5));
  b.ball(0, -74, 27, '#57404a');
  b.lamp(0, -74, 12, '#ff4a3c');
});

export const longCrate = onDeck(230, 100, (b) => {
  b.part('M-112-84H30V-96H112V0H40V-44H-112Z', '#b98a4e', 7);
  b.ink('M-110-70H110M-110-57H110M42-30H110M42-15H110', 1.2, darker(WOOD));
  for (const x of [-96, -20]) b.tube(x, -86, 9, 44, IRON);
  b.rod('M-96 0-80-42-64 0', 5, WOOD);
  b.part(spiked(72, -52, 17, 14, 10), RED, 3);
});
