// Buildings, plants and what else stands out of doors.
import { onDeck } from '../anchors';
import {
  ALARM,
  BLUE,
  BRASS,
  COLD,
  CREAM,
  darker,
  FIRE,
  GREEN,
  IRON,
  LAMP,
  LIME,
  RED,
  SOOT,
  STEEL,
  STONE,
  WHITE,
  WOOD,
} from '../colours';
import { cog } from '../figures';
import { smoke, stripes } from '../fittings';
import { arch, repeated, ring, slab, spread } from '../outlines';

export const cottage = onDeck(160, 150, (b) => {
  smoke(b, 42, -146, 70, '#fff3dc', 0.4);
  b.part(slab(32, -148, 20, 50), '#a8604a', 4);
  b.part(slab(-64, -76, 128, 76), CREAM, 8);
  b.part('M-80-66Q-70-126-44-128H44Q70-126 80-66 0-78-80-66Z', '#c9a04e', 8);
  b.ink(
    repeated(-50, 50, 9, (x) => `M${x * 0.8}-116L${x * 1.2}-82`),
    1.2,
    '#7a5a2488',
  );
  b.part(arch(0, 0, 28, 52), RED, 3);
  b.twice(() => {
    b.pane(slab(27, -54, 25, 26), -54, -28);
    b.ink('M39.5-54v26M27-41H52', 1.5);
    b.glow(40, -41, 34, LAMP, 0.4);
  });
});

export const barn = onDeck(140, 130, (b) => {
  b.part('M-60 0V-72L-40-108 0-124 40-108 60-72V0Z', '#b0423a', 8);
  b.ink(
    repeated(-48, 48, 9, (x) => `M${x}-2V-86`),
    1,
    '#00000040',
  );
  b.rod('M-67-66-43-110 0-127 43-110 67-66', 6, '#5a5f72');
  b.ink('M-30 0V-58H30V0M-30-58 30 0M30-58-30 0', 4, CREAM);
  b.pane(ring(0, -88, 10), -98, -78);
});

export const chapel = onDeck(200, 210, (b) => {
  b.part(slab(-30, -76, 124, 76), '#b0a898', 7);
  b.part('M-34-72-20-116H80L102-72Z', '#5a5f80', 6);
  for (const x of [-2, 32, 66]) b.pane(arch(x, -20, 18, 42), -62, -20, b.pick([LAMP, COLD, ALARM]));
  b.part(slab(-90, -150, 62, 150), '#c2baa8', 8);
  b.part('M-98-148-59-208-20-148Z', '#5a5f80', 7);
  b.bit(arch(-59, -100, 30, 42), SOOT);
  b.pane(arch(-59, 0, 32, 54), -54, 0);
  b.rod('M-59-140Q-66-80-56-30', 1.5, CREAM);
  b.glow(-59, -24, 50, LAMP, 0.45);
});

export const booth = onDeck(170, 130, (b) => {
  b.at(10, -40, 1, 0.3, () => stripes(b, -100, -5, 100, 10, [WHITE, RED]));
  b.pane(slab(8, -108, 68, 70), -108, -38);
  b.at(42, -22, 0.78, 0, () => cog(b, STEEL));
  b.part(slab(4, -46, 76, 46), BLUE);
  b.rod('M8-108V-46M76-108V-46', 4, BLUE);
  b.part('M-4-106 10-128H74L88-106Z', BRASS, 4);
  b.bit('M24-46h14q2 20-8 34l-12-4q8-12 6-30Z', CREAM, 1);
});

export const trees = onDeck(240, 160, (b) => {
  for (const [x, size] of [
    [-76, 0.8],
    [78, 0.85],
    [0, 1],
  ] as const)
    b.at(x, 0, size, 0, () => {
      b.part('M-12 0Q-4-30-8-70H8Q4-30 12 0Z', WOOD, 4);
      b.part(
        'M-36-64a24 24 0 0 1-14-42a28 28 0 0 1 30-34a26 26 0 0 1 46 2a26 26 0 0 1 24 36a23 23 0 0 1-16 38q-36 14-70 0Z',
        GREEN,
        10,
      );
      for (const [across, y] of [
        [-34, -92],
        [-12, -124],
        [16, -112],
        [32, -86],
        [-4, -82],
      ] as const)
        b.bit(`M${across} ${y - 9}q4 0 4 7q7 11-4 11t-4-11q0-7 4-7Z`, '#f0dc5a', 1);
    });
});

export const beans = onDeck(120, 115, (b) => {
  for (const x of [-38, 0, 38]) {
    b.rod(`M${x - 18} 0 ${x + 4}-112M${x + 18} 0 ${x - 4}-112`, 2, '#d8b26a');
    for (const y of spread(-8, -92, 9))
      b.bit(ring(x + b.any(-1, 1) * (20 + y / 7), y, 8, 6), b.pick([GREEN, GREEN, LIME]), 1);
    for (const y of [-30, -56, -78]) b.flat(ring(x + b.any(-10, 10), y, 2.6), ALARM);
  }
});

export const bench = onDeck(130, 70, (b) => {
  b.rod('M-48 0V-66M48 0V-66M-58 0V-40h10M58 0V-40H48', 4, IRON);
  for (const y of [-68, -54]) b.tube(-56, y, 112, 10, '#b9824a');
  b.tube(-63, -32, 126, 11, '#b9824a');
  b.bit(slab(-9, -66, 18, 6), BRASS, 0.8);
});

export const lampPost = onDeck(50, 160, (b) => {
  b.part('M-12 0-4-24V-120H4V-24L12 0Z', '#2f4a4a', 2);
  b.pane('M-9-120-15-146H15L9-120Z', -146, -120);
  b.part('M-19-146 0-161 19-146Z', '#2f4a4a', 2);
  b.glow(0, -133, 64, LAMP, 0.75);
});

export const graves = onDeck(180, 80, (b) => {
  for (const x of [-64, -20, 24, 66])
    b.at(x, 0, b.any(0.8, 1.1), b.any(-0.12, 0.12), () => {
      b.part(arch(0, 0, 36, 64), STONE);
      b.ink('M-9-42H9M-9-33H9M-6-24H6', 2, darker(STONE, 0.6));
      b.lamp(12, -4, 2.5);
    });
});

export const crystals = onDeck(130, 140, (b) => {
  for (const [angle, size] of [
    [-0.7, 0.55],
    [0.65, 0.65],
    [-0.28, 0.8],
    [0.12, 1],
  ] as const)
    b.at(angle * 30, 0, size, angle, () => {
      b.pane('M-12 0-20-104 0-138 20-104 12 0Z', -138, 0, '#4fc7a8');
      b.flat('M0-138 20-104 12 0H2L4-100Z', '#0b3a4466');
    });
  b.glow(0, -60, 90, '#4fc7a8', 0.4);
});

export const goal = onDeck(150, 100, (b) => {
  const net = 'M-64 0V-88H50Q74-60 72 0Z';
  b.flat(net, '#dff3ff22');
  b.within(net, () =>
    b.ink(
      repeated(-150, 70, 18, (x) => `M${x} 0l90-90M${x}-90l90 90`),
      1,
      '#ffffffbb',
    ),
  );
  b.rod('M-64 0V-88H44V0M44-88Q74-66 72 0', 6, RED);
  b.tube(-30, -11, 26, 11, '#2a2f3f', 4);
});

export const pads = onDeck(140, 130, (b) => {
  b.rod('M44-126 24-10H70', 6, '#d8b26a');
  for (const [x, angle] of [
    [-44, -0.1],
    [-2, 0.08],
  ] as const)
    b.at(x, 0, 1, angle, () => {
      b.part(slab(-19, -86, 38, 86, 12), WHITE, 6);
      b.ink('M-17-62H17M-17-52H17M-7-44V-6M7-44V-6', 3, RED);
    });
  b.part('M-44-106Q-44-132-22-132T0-106Q-4-82-22-82T-44-106Z', CREAM, 4);
  b.flat(ring(-31, -110, 5, 3.5) + ring(-14, -110, 5, 3.5) + repeated(-29, -15, 3, (x) => ring(x, -95, 1.6)), SOOT);
});

export const parasol = onDeck(280, 190, (b) => {
  b.rod('M-20 0 0-140 20 0', 4, STEEL);
  b.part('M-142-128-110-166-30-186 70-180 140-148 122-126 30-134-60-122Z', '#8a7470', 10);
  b.ink('M-110-164-30-184 70-178 138-148', 3, FIRE);
  b.ink('M-50-176-36-154-54-140M50-174 40-152 66-142', 2, LAMP);
  b.glow(20, -184, 36, FIRE, 0.6, 3.5);
});
