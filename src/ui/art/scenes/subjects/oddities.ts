// Craft that are not shaped like ships.
import type { Subject } from '../anchors';
import {
  ALARM,
  BRASS,
  COLD,
  COPPER,
  CREAM,
  darker,
  FIRE,
  GREEN,
  IRON,
  LAMP,
  lighter,
  RED,
  SOOT,
  STEEL,
  WOOD,
} from '../colours';
import { aerial, cockpit, engine, porthole, rivets, smoke, stripes, windows } from '../fittings';
import { arch, repeated, ring, slab, spiked, spread } from '../outlines';

export const runabout: Subject = {
  colour: '#d9b43f',
  size: 1.08,
  tilt: -0.04,
  deck: [-10, 236, 26],
  wall: [10, 190, 66],
  eaves: [0, 220, 94],
  mast: [-150, -112],
  vent: [250, 66],
  paint(b, colour, keeper) {
    engine(b, 216, 66, 22);
    b.rod('M-170 110-190 160M-70 110-50 160M-226 152q8 12 24 12H-10', 6, STEEL);
    b.plate('M-60 26H236V84Q230 106 200 106H-60Z', darker(colour, 0.15), 26, 116);
    b.rod(`M-20 8H236${repeated(-20, 236, 9, (x) => `M${x} 8v18`)}`, 2.5, BRASS);
    aerial(b, -70, -80, 70, ALARM);
    b.plate(ring(-126, 4, 122), colour, -118, 134, () => {
      b.flat('M-260 70Q-126 110 10 70V140H-260Z', CREAM);
      b.rod('M-260 70Q-126 110 10 70', 4, BRASS);
    });
    b.ball(-146, -14, 78, STEEL);
    cockpit(b, ring(-146, -14, 68), [-146, 54], 128, keeper);
    b.ink('M-198-36Q-188-64-162-72', 6, '#ffffff88');
    b.ball(-226, 70, 15, STEEL);
    b.lamp(-229, 70, 9);
    b.ink(
      repeated(-14, 22, 4, (y) => `M-46 ${y}h26`),
      3,
      darker(colour, 0.6),
    );
  },
};

export const carriage: Subject = {
  colour: '#5a3f78',
  tilt: 0.03,
  deck: [-130, 170, -84],
  wall: [-100, 150, 8],
  eaves: [-160, 200, 84],
  mast: [-230, -46],
  vent: [270, 30],
  paint(b, colour, keeper) {
    engine(b, 216, 34, 26, '#b79bff');
    for (const x of [-170, 170]) b.rod(`M${x} 100q-40 20 0 40`, 6, BRASS);
    b.rod('M-300 96q-20 44 30 46H230q30 0 24-24', 7, BRASS);
    b.plate('M-290 100Q-310 10-262-46H-160V108Z', darker(colour, 0.15), -46, 120);
    cockpit(b, 'M-276 36Q-276-4-252-30H-182V36Z', [-224, 36], 68, keeper);
    b.plate('M-170-76H216Q246 20 210 110H-160Q-190 20-170-76Z', colour, -76, 130, () =>
      b.ink('M-156-62H204Q228 20 200 96H-148Q-172 20-156-62Z', 2.5, BRASS),
    );
    for (const x of [-84, 22, 128]) {
      b.pane(arch(x, 66, 88, 116), 110, -80, '#e0a050');
      b.part(`M${x} -50q-44 0-44 44v72h12q-2-70 32-116q34 46 32 116h12v-72q0-44-44-44Z`, darker(RED, 0.2), 3);
    }
    b.part('M-190-72-176-88H222L236-72Z', darker(colour, 0.3), 3);
    for (const x of [-168, 214]) {
      b.part(`M${x}-92q-24-30-8-62q8 8 8 20q4-22 22-26q6 40-22 68Z`, lighter(colour, 0.25), 4);
      b.ball(x, -90, 8, BRASS);
    }
    b.rod('M-288 10h-28v14', 3, BRASS);
    b.lamp(-316, 34, 9);
  },
};

export const caravan: Subject = {
  colour: '#4f9d8a',
  tilt: -0.04,
  deck: [-110, 130, -96],
  wall: [-60, 130, 2],
  eaves: [-190, 200, 70],
  mast: [-170, -84],
  vent: [250, 60],
  paint(b, colour, keeper) {
    smoke(b, 168, -160, 90, '#fff3dc', 0.4);
    b.tube(158, -154, 20, 80, IRON);
    b.part('M146-152 168-172 190-152Z', COPPER, 3);
    engine(b, 206, 56, 24, FIRE);
    b.rod('M-220 80-300 92-220 104', 5, STEEL);
    b.ball(-300, 92, 10, IRON);
    b.plate('M-140-96H150Q224-90 226 0V80Q224 112 190 112H-200Q-240 110-240 60-240-90-140-96Z', CREAM, -96, 130, () => {
      b.flat('M-250 44H240V120H-250Z', colour);
      b.rod('M-250 44H-60l24 18 14-18H240', 5, BRASS);
    });
    cockpit(b, 'M-214 24Q-208-58-146-66H-96V24Z', [-152, 24], 90, keeper);
    b.part(slab(-220, 24, 130, 16), WOOD, 3);
    for (const x of spread(-210, -100, 8)) b.bit(spiked(x, b.any(16, 22), 7, 4, 5), b.pick([ALARM, LAMP, GREEN]), 1);
    windows(b, -20, 90, -44, 3, 38);
    b.part(arch(170, 96, 52, 146), colour, 4);
    porthole(b, 170, -16, 10);
    for (const x of [-130, 60]) {
      b.glow(x, 146, 34, COLD, 0.7, 1.6);
      b.tube(x - 44, 104, 88, 32, STEEL, 14);
    }
  },
};

export const galleon: Subject = {
  colour: '#8a5a38',
  size: 0.95,
  tilt: 0.04,
  deck: [-170, 110, 0],
  wall: [-120, 110, 78],
  eaves: [-220, 130, 16],
  mast: [-226, -34],
  vent: [290, 60],
  paint(b, colour) {
    b.ink('M-340-84 170-250 290-110', 1.4, STEEL);
    b.rod('M170-80V-252M100-216H240', 6, WOOD);
    b.part('M104-214H236Q250-170 232-130l-22-20-14 26-26-30-20 24-22-26-22 16Q120-170 104-214Z', '#c9bca0', 8);
    b.rod('M-260-26-344-86', 7, WOOD);
    engine(b, 250, 62, 27, FIRE);
    const hull = 'M-290-40H-196L-180 0H120L134-56H190L198-98H296L270 40Q250 136 140 146H-130Q-260 120-290-40Z';
    b.plate(hull, colour, -98, 156, () => {
      b.ink(
        repeated(-70, 110, 11, (y) => `M-300 ${y - 20}Q0 ${y + 50} 300 ${y - 20}`),
        1.4,
        '#1a0f0a77',
      );
      b.flat('M-300 84Q0 150 300 84V160H-300Z', '#4f8f80');
      b.rod('M-300-12Q0 38 300-12', 5, BRASS);
    });
    for (const x of spread(-190, 170, 7)) {
      const y = 32 - (x * x) / 3400;
      b.part(slab(x - 14, y, 28, 24), darker(RED), 2);
      b.ball(x, y + 12, 8, IRON);
      b.flat(ring(x - 1, y + 12, 4), SOOT);
    }
    windows(b, 216, 270, -76, 3, 17);
    windows(b, 156, 260, -42, 5, 15);
    b.rod('M292-98v-22h18', 3, BRASS);
    b.lamp(310, -110, 8);
  },
};

export const driller: Subject = {
  colour: '#c9803a',
  tilt: 0.05,
  deck: [-30, 210, -50],
  wall: [0, 190, 20],
  eaves: [-140, 210, 84],
  mast: [-100, -112],
  vent: [270, 20],
  paint(b, colour, keeper) {
    for (const y of [-10, 52]) engine(b, 222, y, 22, FIRE);
    b.rod('M-60 100-110 164-200 150', 13, darker(colour, 0.2));
    b.ball(-110, 164, 14, IRON);
    b.part('M-190 150Q-216 112-256 128L-218 148-250 180Q-208 190-190 150Z', STEEL, 4);
    const bit = 'M-170-48-340 26-170 100Z';
    b.wash(bit, -48, 100, ['#e6eef8', STEEL, IRON]);
    b.within(bit, () =>
      b.rod(
        repeated(-330, -190, 6, (x) => `M${x}-50q34 70 8 156`),
        4,
        '#c9d6e6',
      ),
    );
    b.ink(bit, 2.6);
    b.plate('M-160-40-140-112H-56L-36-40Z', colour, -112, 10);
    cockpit(b, 'M-142-52-130-102H-64L-54-52Z', [-96, -52], 52, keeper);
    b.plate('M-160-50H210L238-26V82L210 108H-160Z', colour, -50, 120, () =>
      stripes(b, -160, 78, 400, 18, [BRASS, SOOT]),
    );
    b.tube(-180, -60, 36, 178, IRON, 8);
    rivets(b, -120, 200, -38);
    b.part(spiked(-80, 20, 44, 36, 14), STEEL);
    b.ball(-80, 20, 16, IRON);
    for (const x of [30, 130]) b.tube(x, 104, 84, 34, STEEL, 16);
  },
};
