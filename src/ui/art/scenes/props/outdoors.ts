// Buildings, plants and plant.
import { onDeck } from '../anchors';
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
  RED,
  SOOT,
  STEEL,
  STONE,
  WHITE,
  WOOD,
} from '../colours';
import { cog } from '../figures';
import { girder, smoke, stripes } from '../fittings';
import { arch, repeated, ring, slab, spiked, spread } from '../outlines';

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

export const pump = onDeck(100, 150, (b) => {
  b.rod('M26-84Q62-80 50-30 44-6 36-50', 4, SOOT);
  b.part(slab(-34, -112, 62, 112, 10), RED, 7);
  b.pane(slab(-24, -98, 42, 28, 4), -98, -70, CREAM);
  b.ink('M-3-74 8-92', 2, RED);
  b.flat('M-3-56q20 30 0 32q-20-2 0-32Z', CREAM);
  b.lamp(-3, -130, 17, '#7cf0a8');
  b.rod('M36-50 30-66', 5, STEEL);
});

export const crane = onDeck(170, 200, (b) => {
  b.ink('M-70-186V-110M-70-190 60-120 64-40', 1.8, '#c9d6e6');
  girder(b, [40, -36], [-70, -188], 16, BRASS);
  b.rod('M60-120 54-40', 4, IRON);
  b.part('M14 0V-40L28-58H74V0Z', BRASS, 6);
  b.pane('M22-26V-38L32-50H46V-26Z', -50, -26, COLD);
  b.ball(-70, -188, 9, IRON);
  b.ball(-70, -110, 8, RED);
  b.rod('M-70-102v12c-20 6-10 28 4 22q7-4 6-12', 4, STEEL);
});

export const chimneys = onDeck(64, 130, (b) => {
  for (const [x, height] of [
    [-24, 112],
    [8, 76],
  ] as const) {
    smoke(b, x + 9, -height - 4, 84, '#ffe9c4', 0.35);
    b.tube(x, -height, 18, height + 4, COPPER);
    b.tube(x - 4, -height - 6, 26, 10, IRON, 3);
    b.bit(slab(x - 1, 20 - height, 20, 5), BRASS, 1);
    b.glow(x + 9, -height - 8, 18, FIRE, 0.6);
  }
});

export const dish = onDeck(130, 150, (b) => {
  b.part('M-10 0 8-70H24L42 0Z', STEEL);
  b.at(4, -86, 1, -0.75, () => {
    b.part('M-66-14Q0 64 66-14Z', '#c9d6e6', 8);
    b.part(ring(0, -14, 66, 13), WHITE, -5);
    b.rod('M-40-14 0-62 40-14', 2, STEEL);
    b.lamp(0, -62, 5, ALARM);
  });
});

export const telescope = onDeck(130, 130, (b) => {
  b.rod('M-24 0 6-72 36 0M6-72V0', 4, WOOD);
  b.at(6, -80, 1, 0.42, () => {
    b.tube(10, -7, 50, 14, BRASS);
    b.tube(-60, -13, 80, 26, BRASS);
    b.tube(-72, -17, 18, 34, IRON, 4);
  });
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
