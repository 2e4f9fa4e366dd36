// Where things are made, charged for and lived in.
import type { Subject } from '../anchors';
import {
  ALARM,
  BLUE,
  BRASS,
  CREAM,
  darker,
  FIRE,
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
import { cockpit, engine, girder, porthole, smoke, sparks, stripes, windows } from '../fittings';
import { arch, repeated, slab } from '../outlines';

export const tollGate: Subject = {
  hasAir: true,
  post: 24,
  colour: RED,
  deck: [-250, 90, 110],
  wall: [-170, 100, 140],
  eaves: [-230, 230, -126],
  mast: [-130, -160],
  vent: [260, 100],
  ceiling: -100,
  paint(b, colour, keeper) {
    for (const x of [-280, 270]) girder(b, [x, 110], [x, -130], 22, STEEL);
    b.plate('M-310-160H300L286-122H-296Z', colour, -160, -110);
    for (const x of [-180, -20, 140]) {
      b.part(slab(x - 34, -128, 68, 26, 8), SOOT, 2);
      [ALARM, LAMP, '#7cf0a8'].forEach((light, index) => b.lamp(x - 20 + index * 20, -115, index ? 3 : 6, light));
    }
    b.at(116, 40, 1, 0.2, () => stripes(b, -360, -9, 380, 18, [WHITE, colour]));
    b.plate('M-320 110H310L280 166H120L70 206H-80L-130 166H-290Z', IRON, 110, 220);
    stripes(b, -324, 108, 638, 14, [BRASS, SOOT]);
    windows(b, -230, 230, 138, 13, 9);
    b.plate(slab(116, -40, 130, 150, 6), CREAM, -40, 130, () => b.bit(slab(110, 60, 140, 60), colour));
    cockpit(b, slab(130, -30, 102, 84, 6), [181, 54], 84, keeper);
    b.part('M100-38 122-66H240L262-38Z', colour);

    b.ball(112, 40, 13, IRON);
  },
};

export const foundry: Subject = {
  hasAir: true,
  post: 64,
  colour: '#8a5240',
  deck: [-270, 20, 84],
  wall: [-200, 140, 122],
  eaves: [-260, 250, 98],
  mast: [-200, -60],
  vent: [270, 60],
  zoom: 1.1,
  paint(b, colour) {
    for (const [x, top] of [
      [110, -190],
      [166, -160],
      [222, -120],
    ] as const) {
      smoke(b, x + 16, top, 110, '#8a6a66', 0.7);
      b.tube(x, top, 32, 200, colour);
      b.tube(x - 5, top - 6, 42, 14, IRON);
      b.flat(slab(x + 1, top + 26, 30, 9), CREAM);
      b.glow(x + 16, top - 10, 30, FIRE, 0.8);
    }
    b.plate('M-250 84V-50L-170-96V-50L-90-96V-50L-10-96V-50H60V84Z', darker(colour, 0.3), -96, 100);
    for (const x of [-170, -90, -10]) b.pane(`M${x - 8}-82v30h-52Z`, -82, -52, FIRE);
    windows(b, -220, 20, -28, 7, 20, FIRE);
    b.plate('M40 84 56-50Q60-76 90-76H240Q270-76 274-50L290 84Z', colour, -76, 100, () =>
      b.rod('M30-36H300M30-20H300', 4, IRON),
    );
    b.part(arch(166, 84, 116, 98), IRON);
    b.pane(arch(166, 84, 90, 84), 110, -10, FIRE);
    b.ink(
      repeated(136, 196, 5, (x) => `M${x} 8v36`),
      3,
      SOOT,
    );
    b.plate('M-300 84H310L280 150H40L0 196H-110L-150 150H-270Z', IRON, 84, 210);
    stripes(b, -304, 84, 618, 12, [BRASS, SOOT]);
    windows(b, -230, 90, 116, 10, 9, FIRE);
    b.wash('M150 80h32q6 70-10 140h-10q-14-70-12-140Z', 80, 220, ['#fff3c9', LAMP, FIRE, `${FIRE}00`]);
    b.glow(166, 70, 120, FIRE, 0.7);
    sparks(b, 166, 92, 36);
  },
};

export const shipyard: Subject = {
  hasAir: true,
  colour: '#8a6f74',
  deck: [-280, 60, 140],
  wall: [-190, 0, -20],
  eaves: [-280, 280, -166],
  mast: [-200, -184],
  vent: [200, -20],
  ceiling: -10,
  zoom: 1.1,
  paint(b, colour) {
    for (const x of [-310, 310]) girder(b, [x, 140], [x, -180], 24, BRASS);
    b.rod('M-160-170V-70M150-170V-90M-150 140-120 50M170 140 140 60', 4, IRON);
    girder(b, [-330, -178], [330, -178], 24, BRASS);
    b.rod('M0-88H260M0-14H280M0 58H260', 6, IRON);
    b.rod(
      repeated(50, 250, 7, (x) => `M${x}-92q34 78 0 154`),
      6,
      STEEL,
    );
    b.plate('M-290-6-230-50-110-92H60V-68H36V-20H84V28H48V64H-150L-220 30Z', colour, -92, 70, () => {
      b.ink('M-276-6-226-40-108-80H60', 3.5, ALARM);
      b.flat(slab(-12, -68, 48, 48) + slab(12, 4, 72, 24), '#c9563a');
    });
    windows(b, -130, 10, 40, 9, 6);
    for (const [x, y] of [
      [60, -72],
      [84, 24],
      [216, -14],
    ] as const)
      sparks(b, x, y, 22, '#7fdcff');
    b.rod('M236-168v52q-14 12 0 18', 2.5, STEEL);
    b.plate('M-336 140H336L310 190H-310Z', IRON, 140, 200);
    stripes(b, -338, 138, 676, 12, [BRASS, SOOT]);
    windows(b, -270, 270, 163, 16, 8);
    for (const x of [-310, 310]) b.lamp(x, -198, 5, ALARM);
  },
};

const HOMES = [
  [-150, -90, 0.95, BLUE],
  [130, -130, 0.8, GREEN],
  [200, -10, 0.95, BRASS],
  [170, 130, 1.05, PURPLE],
] as const;

export const raft: Subject = {
  hasAir: true,
  colour: RED,
  deck: [-230, 0, 70],
  wall: [-200, -30, 112],
  eaves: [-200, 130, 156],
  mast: [-200, -124],
  vent: [290, 130],
  ceiling: -50,
  paint(b, colour) {
    b.rod('M-150-90Q0-80 130-130L200-10 170 130-120 110Q-190 0-150-90M-150-90Q20 10 200-10', 4, '#c9a86a');
    for (const [x, y, size, hull] of [...HOMES, [-120, 116, 1.25, colour] as const])
      b.at(x, y, size, size > 1.2 ? 0 : b.any(-0.14, 0.14), () => {
        engine(b, 84, 4, 15, SOOT);
        if (size < 1.2) {
          smoke(b, 44, -84, 70);
          b.tube(38, -84, 12, 40, IRON);
          b.part(slab(-30, -62, 60, 30), CREAM, 3);
          b.part('M-40-60 0-84 40-60Z', WOOD, 3);
          windows(b, -12, 12, -55, 2, 11);
        }
        b.plate('M-126-16Q-110-36-70-36H80Q104-30 104 4T76 46H-50Q-110 40-126-16Z', hull, -36, 50, () =>
          b.ink('M-120 28H110', 6, lighter(hull, 0.6)),
        );
        for (const at of [-64, -8, 48]) {
          porthole(b, at, -4, 13);
          b.flat(`M${at}-17q-16 2-13 18q10-4 13-18q3 14 13 18q3-16-13-18Z`, '#e0647a');
        }
      });
  },
};
