// Odd things to come upon.
import { behind, living, nearBy, onDeck } from '../anchors';
import {
  ALARM,
  BLUE,
  BRASS,
  COLD,
  COPPER,
  CREAM,
  darker,
  FIRE,
  GREEN,
  IRON,
  LAMP,
  LIME,
  PURPLE,
  RED,
  SOOT,
  STEEL,
  STONE,
  WHITE,
  WOOD,
} from '../colours';
import { head, person } from '../figures';
import { cockpit, flame, smoke } from '../fittings';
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

export const anvil = onDeck(130, 110, (b) => {
  b.tube(-26, -30, 72, 30, WOOD, 4);
  b.part('M-62-76H54V-62Q24-58 26-44L42-30H-22L-6-44Q-8-58-22-60-50-62-62-76Z', STEEL, 6);
  b.pane(slab(-20, -84, 54, 8, 3), -84, -76, FIRE);
  b.glow(6, -82, 50, FIRE, 0.7);
  b.ink('M-10-94l-8-12M8-96v-13M26-94l9-11', 2, LAMP);
});

export const cauldron = onDeck(120, 120, (b) => {
  for (const x of [-24, 24, 0]) flame(b, x, 0, 34);
  b.part('M-44-84Q-70-20 0-18 70-20 44-84Z', IRON, 9);
  b.rod('M14-86 44-120', 4, WOOD);
  b.tube(-52, -92, 104, 13, STEEL, 6);
  for (const x of [-26, -8, 12]) b.ball(x, -96, b.any(5, 9), LIME);
  smoke(b, -10, -100, 70, '#d8f0b0', 0.4);
});

export const gramophone = onDeck(130, 150, (b) => {
  b.part(slab(-26, -38, 80, 38, 4), WOOD);
  b.bit(ring(12, -41, 34, 4), SOOT);
  b.part('M46-40Q62-90 20-100-10-108-24-146L-60-76Q-20-86 14-86 44-82 36-40Z', BRASS, 6);
  b.at(-42, -111, 1, 0.48, () => b.part(ring(0, 0, 14, 39), darker(BRASS, 0.3), -5));
  b.rod('M54-20h10v10', 3, STEEL);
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

export const cat = living(80, 85, (b) => {
  b.rod('M18-6Q48-6 36-44', 6, COPPER);
  b.part('M-22 0Q-26-36-12-48H10Q28-30 24 0Z', COPPER);
  b.part('M-22-58-22-84-8-74H6L20-84V-58Q16-42-1-42T-22-58Z', COPPER, 3);
  b.bit(ring(-10, -62, 4) + ring(8, -62, 4), LIME, 1);
  b.ink('M-10-65v6M8-65v6M-5-52l4-3 4 3M-6-22V0M4-22V0', 1.5);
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

export const longCrate = onDeck(230, 100, (b) => {
  b.part('M-112-84H30V-96H112V0H40V-44H-112Z', '#b98a4e', 7);
  b.ink('M-110-70H110M-110-57H110M42-30H110M42-15H110', 1.2, darker(WOOD));
  for (const x of [-96, -20]) b.tube(x, -86, 9, 44, IRON);
  b.rod('M-96 0-80-42-64 0', 5, WOOD);
  b.part(spiked(72, -52, 17, 14, 10), RED, 3);
});

export const mines = behind((b) => {
  for (const [x, y, size] of [
    [-310, -200, 24],
    [-90, -236, 15],
    [150, -220, 20],
    [320, -130, 27],
    [300, 176, 22],
    [-300, 170, 30],
  ] as const) {
    for (const angle of spread(0, 5.5, 8)) b.at(x, y, 1, angle, () => b.rod(`M0 0H${size * 1.35}`, size / 6, STEEL));
    b.ball(x, y, size, IRON);
    b.lamp(x, y, size / 6, ALARM);
  }
});

export const comet = behind((b) => {
  b.at(-200, -190, 1, -0.1, () => {
    b.glow(190, 0, 44, COLD, 0.7, 6);
    b.glow(50, 0, 26, WHITE, 0.8, 3.5);
    b.ball(0, 0, 17, '#dff6ff');
    b.glow(0, 0, 60, COLD, 0.8);
  });
});

export const vortex = behind((b) => {
  b.glow(-110, -140, 140, PURPLE, 0.9, 1.3);
  for (const angle of spread(0, 5.8, 14))
    b.at(-110, -140, b.any(0.7, 1), angle, () => b.ink('M40 0Q70-70 134-40', b.any(1.5, 5), '#d8c0ff77'));
  b.flat(ring(-110, -140, 44), '#02030a');
  b.ink(ring(-110, -140, 45), 3, '#ffe0c0');
});

export const drone = nearBy(110, 90, (b) => {
  b.rod('M-14 20-28 40-16 50M14 20 26 42 14 52M0-26v-16', 3, STEEL);
  b.twice(() => b.part('M24-10 56-22V10L24 12Z', BLUE, 3));
  b.ball(0, 0, 30, '#c9d6e6');
  b.ball(-8, 0, 14, IRON);
  b.lamp(-9, 0, 6, COLD);
  b.lamp(0, -44, 3, GREEN);
});

export const castaway = nearBy(120, 90, (b) => {
  b.at(0, 0, 1, -0.3, () => {
    b.tube(-50, -30, 100, 60, FIRE, 28);
    b.pane(ring(-14, 0, 21), -21, 21);
    head(b, -14, 2);
    b.ink('M22-28v56', 6, WHITE);
    b.lamp(4, -36, 4, ALARM);
  });
});
