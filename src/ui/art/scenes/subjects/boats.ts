// Small craft.
import type { Subject } from '../anchors';
import { ALARM, BRASS, COLD, CREAM, darker, FIRE, IRON, RED, SOOT, STEEL, WHITE, WOOD } from '../colours';
import { aerial, cockpit, engine, porthole, rivets, stripes, windows } from '../fittings';
import { repeated, ring, slab } from '../outlines';

export const barge: Subject = {
  size: 1.03,
  colour: RED,
  tilt: 0.04,
  deck: [-122, 190, -66],
  wall: [-140, 124, 8],
  eaves: [-170, 130, 68],
  mast: [-182, -88],
  vent: [280, 6],
  paint(b, colour) {
    b.part('M120 106 196 162H246L214 86Z', darker(colour, 0.2), 8);
    b.part('M190-40 242-102H274L236-10Z', colour, 8);
    b.ink('M236-82H260', 5, CREAM);
    engine(b, 232, 6, 23);
    engine(b, 232, 60, 20);
    for (const x of [-130, 70]) b.tube(x, 110, 12, 34, IRON);
    b.tube(-170, 134, 290, 20, STEEL, 10);
    b.lamp(-161, 144, 4, '#7cf0a8');
    b.plate('M-232-30-210-80Q-206-88-196-88H-146Q-136-88-134-78L-128-30Z', CREAM, -88, 10);
    b.pane('M-217-50-206-76H-183V-50ZM-176-50V-76H-148L-144-50Z', -76, -50, COLD);
    b.plate(
      'M-270-20Q-268-42-236-42H-140L-122-66H170Q230-62 246-14V68Q222 122 140 124H-130Q-252 116-270-20Z',
      CREAM,
      -66,
      124,
      () => {
        b.flat('M-280 24Q-200 58-120 60H260V130H-280Z', colour);
        b.rod('M-280 24Q-200 58-120 60H260', 5.5, BRASS);
        b.bit(slab(196, -70, 60, 200), '#1a233555', 1);
      },
    );
    rivets(b, -120, 190, 113);
    porthole(b, -216, -4);
    porthole(b, -174, 6);
    porthole(b, 160, -4, 14);
    b.at(160, 88, 1, -0.12, () => b.part(slab(-22, -13, 44, 26), STEEL, 3));
  },
};

export const tug: Subject = {
  colour: '#d9962f',
  tilt: -0.04,
  deck: [10, 226, 0],
  wall: [-130, 130, 60],
  eaves: [-190, 180, 8],
  mast: [-120, -140],
  vent: [280, 56],
  paint(b, colour, keeper) {
    engine(b, 204, 58, 38, FIRE);
    b.part('M90 120 130 172H186L170 110Z', IRON);
    b.tube(-46, -150, 44, 150, colour, 4);
    b.tube(-50, -160, 52, 22, SOOT, 4);
    b.flat(slab(-45, -122, 42, 12), CREAM);
    aerial(b, -150, -136, 50, ALARM);
    b.plate('M-186 0-176-128H-66L-54 0Z', CREAM, -128, 30);
    b.part(slab(-192, -142, 140, 16, 6), colour, 3);
    cockpit(b, slab(-166, -118, 92, 78, 8), [-120, -40], 78, keeper, COLD);
    b.plate('M-256-42Q-180-6-90 0H232V84Q214 138 130 142H-120Q-246 126-256-42Z', colour, -30, 142, () => {
      b.flat('M-270 80Q-150 108 240 104V150H-270Z', IRON);
      b.rod('M-262-30Q-180 8-90 13H240', 9, IRON);
    });
    rivets(b, -110, 170, 124);
    for (const [x, y] of [
      [-250, -8],
      [-238, 44],
      [-206, 90],
    ] as const) {
      b.rod(ring(x, y, 15, 20), 11, '#2a2f3f');
      b.ink(`M${x - 14} ${y - 10}q5-12 16-11`, 2, STEEL);
    }
    porthole(b, -166, 44);
    porthole(b, 176, 56);
  },
};

export const cutter: Subject = {
  size: 1.12,
  colour: '#3f8f86',
  tilt: -0.05,
  deck: [-66, 170, -34],
  wall: [-90, 130, 30],
  eaves: [-140, 150, 66],
  mast: [-150, -122],
  vent: [250, 24],
  paint(b, colour, keeper) {
    b.part('M160-28 226-112H256L222 0Z', colour, 8);
    b.ink('M216-88H244M208-76H240', 4, CREAM);
    engine(b, 196, 24, 28);
    const canopy = 'M-214-20Q-204-126-130-124Q-76-122-70-30Z';
    cockpit(b, canopy, [-134, -30], 90, keeper, COLD);
    b.rod(canopy, 4, STEEL);
    b.plate('M-268 34Q-250-24-150-34H170Q216-30 220 10V44Q206 94 130 96H-150Q-250 88-268 34Z', colour, -34, 96, () => {
      b.flat('M-280 62H230V100H-280Z', CREAM);
      b.rod('M-280 62H230', 3, BRASS);
      b.bit('M-280-30H-214Q-196 30-214 100H-280Z', STEEL);
    });
    b.lamp(-246, 30, 8);
    porthole(b, -164, 16, 13);
    b.ink(
      repeated(160, 190, 4, (x) => `M${x} 2v34`),
      3,
      darker(colour, 0.6),
    );
    b.part('M30 82 110 142H190L140 78Z', darker(colour, 0.15), 7);
    b.tube(70, 132, 140, 20, STEEL, 10);
    b.lamp(78, 142, 3.5, ALARM);
  },
};

export const yacht: Subject = {
  colour: '#2f4f96',
  deck: [-150, 90, 6],
  wall: [-110, 110, 52],
  eaves: [-190, 200, 14],
  mast: [-206, -4],
  vent: [290, 40],
  paint(b, colour) {
    for (const [x, height] of [
      [-40, 230],
      [130, 270],
    ] as const) {
      const sail = `M${x} ${-height}Q${x - 150} ${-height * 0.6} ${x - 120} -50L${x} -40Z`;
      b.wash(sail, -height, -40, ['#fff6dad8', '#f0c46ab0', '#b9783a90']);
      b.within(sail, () =>
        b.ink(
          repeated(-height, -40, 7, (y) => `M${x} ${y}q-80-6-150 30`),
          1.2,
          '#fffaf088',
        ),
      );
      b.ink(sail, 2, BRASS);
      b.rod(`M${x} 6V${-height - 8}`, 5, WOOD);
      b.bit(`M${x} ${-height - 8}q26-2 52 10q-30 0-52 10Z`, colour);
    }
    b.ink('M-336-36-40-232M130-272 250-40', 1.2, STEEL);
    engine(b, 240, 42, 20);
    b.part('M30 96 110 170H146L130 90Z', colour, 8);
    b.plate('M104 8 122-44H246L254 8Z', WHITE, -44, 40);
    windows(b, 142, 228, -30, 4, 17);
    b.rod('M-250 0-340-36', 5, BRASS);
    b.plate('M-286-16Q-200 6-100 6H262L250 60Q200 104 90 106H-80Q-210 96-286-16Z', WHITE, -6, 112, () => {
      b.flat('M-290 40Q-180 78-80 80H270V110H-290Z', colour);
      b.rod('M-290-6Q-200 19-100 19H270', 3, BRASS);
    });
    b.rod('M-238 20q16 22 34 8t26 12', 3, BRASS);
    for (const x of [-146, 150, 196]) porthole(b, x, 48, 8);
  },
};

export const lifeboat: Subject = {
  size: 1.2,
  colour: '#e5762f',
  tilt: -0.1,
  deck: [-96, 110, -62],
  wall: [-40, 120, 14],
  eaves: [-130, 140, 72],
  mast: [-130, -54],
  vent: [226, 24],
  paint(b, colour, keeper) {
    for (const fin of ['M120-50 200-100 214-92 186-10Z', 'M120 100 200 150 214 142 186 60Z']) b.part(fin, IRON);
    engine(b, 178, 24, 24, FIRE);
    aerial(b, 140, -54, 70, ALARM);
    b.plate('M-110-62H110Q196-56 196 24T110 112H-110Q-214 106-214 24T-110-62Z', colour, -62, 112, () => {
      b.bit('M-220-70H-168Q-150 24-168 120H-220Z', IRON);
      b.flat('M-160 66H200V90H-160Z', WHITE);
      stripes(b, 132, -70, 24, 190, [WHITE, RED]);
    });
    b.rod(
      repeated(-130, 70, 5, (x) => `M${x} 96q25 30 50 0`),
      2.5,
      CREAM,
    );
    b.ball(-98, 10, 55, BRASS);
    cockpit(b, ring(-98, 10, 48), [-98, 58], 94, keeper);
    b.lamp(-196, 22, 6, ALARM);
  },
};
