// Odd things to come upon.
import { onDeck } from '../anchors';
import {
  ALARM,
  BLUE,
  BRASS,
  COLD,
  COPPER,
  CREAM,
  darker,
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
import { person } from '../figures';
import { cockpit } from '../fittings';
import { arch, repeated, ring, slab, spiked, spread } from '../outlines';

export const screen = onDeck(190, 175, (b, { keeper }) => {
  const glass = slab(-78, -164, 156, 116, 14);
  b.part('M-70 0-60-40H60L70 0Z', STEEL);
  for (const x of spread(-44, 44, 6)) b.lamp(x, -18, 3, b.pick([ALARM, LAMP, COLD]));
  b.part(slab(-88, -174, 176, 138, 14), IRON, 6);
  b.glow(0, -106, 130, ALARM, 0.3);
  b.wash(glass, -164, -48, ['#3a1020', '#b0402f']);
  b.within(glass, () => {
    const trace = spread(-78, 78, 30).map((x) => `${x} ${b.any(-1, 1) * (46 - Math.abs(x) / 2) - 106}`);
    if (keeper) b.at(-58, -163, 1.16, 0, keeper);
    else b.ink(`M${trace.join(' ')}`, 2.5, LAMP);
    b.ink(
      repeated(-162, -50, 29, (y) => `M-80 ${y}H80`),
      0.8,
      '#00000028',
    );
  });
  b.ink(glass);
});

export const sleeper = onDeck(100, 170, (b, { keeper }) => {
  b.rod('M36-140Q60-100 46-10', 5, COPPER);
  cockpit(b, slab(-34, -150, 68, 130, 10), [0, -70], 70, keeper, COLD);
  b.wash(slab(-33, -100, 66, 80), -100, -20, ['#dff6ff00', '#dff6ff', '#8fd0f0']);
  b.part(slab(-42, -168, 84, 24, 9) + slab(-44, -26, 88, 26, 5), STEEL, 4);
  for (const x of [-14, 0, 14]) b.lamp(x, -13, 3, '#7cf0a8');
  b.glow(0, -90, 80, COLD, 0.3);
});

export const cage = onDeck(110, 150, (b) => {
  b.at(0, -10, 1, 0, () => person(b, '#b9a888'));
  b.rod(
    arch(0, -8, 96, 126) + repeated(-32, 32, 5, (x) => `M${x}-8V-96Q${x}-126 0-134`) + `M-48-62H48${ring(0, -142, 7)}`,
    2.5,
    BRASS,
  );
  b.tube(-54, -12, 108, 12, IRON, 4);
  b.part(slab(18, -58, 18, 16, 3), STEEL, 2);
});

export const throne = onDeck(110, 165, (b) => {
  b.part('M-38-40V-128L-44-152-20-140 0-164 20-140 44-152 38-128V-40Z', BRASS, 6);
  b.part(arch(0, -46, 54, 86), RED);
  b.part(slab(-42, -52, 84, 20, 7), RED, 4);
  b.twice(() => b.part('M34-72Q54-80 52-60L48 0H36Z', BRASS, 4));
  b.lamp(0, -146, 4, COLD);
});

export const statue = onDeck(100, 180, (b) => {
  const bronze = '#6fa896';
  b.part('M-34 0V-54H34V0Z' + slab(-42, -62, 84, 10), STONE);
  b.bit(slab(-18, -38, 36, 18), BRASS, 1);
  b.rod('M-8-64-6-96M10-64 6-96M-12-130-34-146', 9, bronze);
  b.rod('M-34-146-46-178', 3, bronze);
  b.part('M-16-92-15-134Q0-142 15-134L38-76 14-88Z', bronze);
  b.ball(0, -152, 13, bronze);
  b.bit('M-22-156Q0-178 22-156Z', darker(bronze, 0.2));
});

export const tent = onDeck(180, 165, (b) => {
  const canvas = 'M-84 0-74-76Q-24-96 0-136 24-96 74-76L84 0Z';
  b.rod('M0-130v-32', 2, BRASS);
  b.bit('M0-162 28-154 0-146Z', BLUE);
  b.part(canvas, CREAM, 8);
  b.within(canvas, () =>
    b.flat(
      repeated(-100, 70, 5, (x) => `M0-140 ${x * 0.85}-76 ${x} 0h22L${x * 0.85 + 19}-76Z`),
      `${RED}dd`,
    ),
  );
  b.rod('M-76-76Q0-62 76-76', 3, BRASS);
  b.pane('M-26 0Q-6-24 0-60 6-24 26 0Z', -60, 0);
});

export const barrels = onDeck(120, 110, (b) => {
  for (const [x, y] of [
    [-29, -28],
    [29, -28],
    [0, -78],
  ] as const) {
    b.ball(x, y, 29, IRON);
    b.part(ring(x, y, 24), '#b9824a', 4);
    b.ink(`M${x - 9} ${y - 22}v44M${x + 9} ${y - 22}v44`, 1.2, darker(WOOD));
    b.rod(`M${x} ${y + 6}v10m-5-10h10`, 3, BRASS);
  }
});

export const cards = onDeck(150, 120, (b) => {
  for (const angle of [-0.5, -0.1, 0.3])
    b.at(-16, -10, 1, angle, () => {
      b.part(slab(-28, -104, 56, 84, 6), WHITE, 3);
      b.flat(spiked(0, -62, 18, 12, 2) + spiked(-18, -92, 6, 4, 2), angle > -0.3 && angle < 0 ? SOOT : RED);
    });
  b.part(slab(26, -44, 44, 44, 8), RED);
  b.flat(
    repeated(-12, 12, 3, (at) => ring(48 + at, at - 22, 4)),
    WHITE,
  );
  for (const y of [-9, -18, -27]) b.tube(b.any(-60, -54), y, 42, 9, BRASS, 4);
});

export const mushrooms = onDeck(160, 130, (b) => {
  for (const [x, size, angle] of [
    [-50, 0.6, -0.2],
    [52, 0.72, 0.2],
    [0, 1, 0],
  ] as const)
    b.at(x, 0, size, angle, () => {
      b.part('M-14 0Q-4-40-10-84H10Q8-40 16 0Z', CREAM, 4);
      b.part('M-54-78Q-46-128 0-128T54-78Q0-66-54-78Z', PURPLE, 8);
      for (const [across, y] of [
        [-28, -94],
        [0, -110],
        [24, -92],
      ] as const)
        b.lamp(across, y, 5, '#7cf0c8');
    });
});
