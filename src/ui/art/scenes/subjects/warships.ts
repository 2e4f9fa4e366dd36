// Ships built to fight.
import type { Subject } from '../anchors';
import { ALARM, BRASS, CREAM, darker, FIRE, IRON, LAMP, lighter, RED, SOOT, STEEL, WHITE } from '../colours';
import { aerial, cockpit, engine, rivets, turret, windows } from '../fittings';
import { repeated, ring, slab, spread } from '../outlines';

export const raider: Subject = {
  size: 1.08,
  colour: '#8a3a52',
  tilt: -0.07,
  deck: [-46, 170, -36],
  wall: [-70, 110, 16],
  eaves: [-150, 150, 50],
  mast: [-120, -92],
  vent: [250, -4],
  paint(b, colour, keeper) {
    b.part('M156-30 256-150 294-156 232-80 210-10Z', darker(colour, 0.15), 9);
    b.ink('M200-62 266-138', 4, FIRE);
    for (const y of [-6, 42]) engine(b, 196, y, 21, FIRE);
    b.tube(-270, 62, 190, 10, STEEL);
    b.tube(-150, 54, 110, 26, IRON, 6);
    const canopy = 'M-200-10-146-92H-84L-48-34Z';
    cockpit(b, canopy, [-116, -22], 70, keeper, FIRE);
    b.rod(canopy, 4, IRON);
    b.plate('M-316 30-190-14-50-36H160L216-18V54L160 72H-140Z', colour, -36, 76, () => {
      b.bit('M-300 30-150 22Q-130 40-160 62Z', SOOT);
      b.flat(
        repeated(-270, -170, 6, (x) => `M${x} 25l9 17 9-18ZM${x + 8} ${40 + (x + 270) * 0.22}l9-14 8 18Z`),
        WHITE,
      );
      b.flat('M130-40h22l-26 116h-22ZM164-40h10l-26 116h-10Z', lighter(colour, 0.6));
    });
    b.part('M10 56 150 168 230 176 160 120 140 54Z', colour, 9);
    b.tube(70, 156, 150, 14, STEEL, 7);
    b.bit('M70 156 40 163 70 170Z', RED);
    for (const x of spread(-40, 60, 4)) b.lamp(x, -20, 2.5, LAMP);
  },
};

export const warship: Subject = {
  size: 0.98,
  colour: '#8a6f74',
  tilt: -0.04,
  deck: [-150, 50, -36],
  wall: [-120, 110, 28],
  eaves: [-210, 230, 62],
  mast: [-200, -30],
  vent: [310, 4],
  paint(b, colour) {
    for (const y of [-8, 46]) engine(b, 272, y, 24, FIRE);
    b.part('M130 80 230 164H282L244 70Z', darker(colour, 0.3), 8);
    b.ink('M186 106 240 152', 3, ALARM);
    aerial(b, 160, -150, 66, ALARM);
    aerial(b, 190, -110, 60, ALARM);
    b.plate('M66-30 92-92H118L112-126 126-152H178L186-112H214L244-30Z', colour, -152, 10);
    b.pane('M113-124 122-142H168V-124Z', -142, -124, ALARM);
    windows(b, 112, 200, -78, 7, 7);
    turret(b, -190, -26, 1, colour);
    b.at(-90, 84, 1, 0, () => {
      b.pen.scale(1, -1);
      for (const x of [-40, 110]) turret(b, x, 0, 1.05, darker(colour, 0.25));
    });
    b.plate('M-344 34-290-6-160-36H262L292-18V62L250 90H-190L-250 64-326 66-300 46Z', colour, -36, 96, () => {
      b.flat('M-350 0H-240L-206 100H-350Z', darker(colour, 0.45));
      b.ink('M-330 34-284 4-158-24H258', 3.5, ALARM);
      b.bit('M-200 62H290V92H-186Z', darker(colour, 0.3));
    });
    b.plate('M-150-10H120L140 10V44H-130L-160 20Z', lighter(colour, 0.12), -10, 70);
    for (const x of spread(-116, 90, 5)) {
      b.bit(slab(x - 15, 6, 34, 24, 4), SOOT);
      b.tube(x - 24, 13, 32, 9, STEEL, 3);
      b.lamp(x + 12, 18, 2, FIRE);
    }
    b.ink('M-204 2l-20 22 20 22M-186 2l-20 22 20 22', 6, CREAM);
    windows(b, -170, 230, 70, 24, 5);
    b.ink(
      repeated(200, 256, 6, (x) => `M${x} 0v40`),
      4,
      SOOT,
    );
    b.lamp(168, 20, 7, FIRE);
  },
};

export const ironclad: Subject = {
  size: 1.08,
  colour: '#56705f',
  tilt: 0.05,
  deck: [-110, 170, -92],
  wall: [30, 180, 20],
  eaves: [-180, 190, 104],
  mast: [-160, -86],
  vent: [270, -30],
  paint(b, colour) {
    for (const y of [-34, 24, 82]) engine(b, 214, y, 23, FIRE);
    for (const y of [-14, 44]) b.tube(-306, y, 100, 22, STEEL, 4);
    for (const x of [-170, 120]) b.part(`M${x} 130h70l-10 34h-50Z`, IRON);
    b.plate('M-236-44-190-92H196L230-58V108L196 140H-190L-236 96Z', colour, -92, 146, () => {
      b.ink('M-214-36-182-72H188L210-50V100L188 120H-182L-214 88Z', 2.5, BRASS);
    });
    for (const y of [-82, 130]) rivets(b, -180, 190, y);
    b.pane('M-232-30H-176V-14H-232Z', -30, -14);
    b.ball(-72, 24, 84, STEEL);
    b.part(ring(-72, 24, 68), darker(colour, 0.15), 7);
    for (const angle of spread(0, 5.24, 6))
      b.at(-72, 24, 1, angle + 0.3, () => {
        b.rod('M0 0H50', 6, BRASS);
        b.ball(52, 0, 7, BRASS);
        b.ball(66, 38, 3.5, WHITE);
      });
    b.rod(ring(-72, 24, 32), 5, BRASS);
    b.ball(-72, 24, 15, IRON);
    for (const y of [-24, 50]) b.tube(0, y, 18, 30, BRASS, 4);
  },
};

export const dreadnought: Subject = {
  colour: '#7d6870',
  size: 0.94,
  deck: [-190, -10, -62],
  wall: [-100, 110, 22],
  eaves: [-200, 230, 92],
  mast: [-270, -84],
  vent: [300, 20],
  paint(b, colour) {
    for (const y of [-40, 16, 72]) engine(b, 268, y, 22, FIRE);
    for (const x of [-70, 50, 170]) b.part(`M${x} 100l70 ${70 + x / 8}h26l-20 ${-70 - x / 8}Z`, darker(colour, 0.3), 8);
    aerial(b, 150, -200, 60, ALARM);
    aerial(b, 216, -110, 70, ALARM);
    b.plate('M0-56 30-112H84L100-204H170L186-112H240L264-56Z', colour, -204, 0);
    b.pane('M104-176 107-192H163L166-176Z', -192, -176, ALARM);
    b.glow(135, -184, 50, ALARM, 0.5);
    for (const y of [-160, -140]) windows(b, 112, 158, y, 5, 5);
    for (const y of [-100, -82]) windows(b, 44, 226, y, 16, 5);
    b.plate('M-250-40-200-62H262L290-40V84L256 112H-190L-250 80Z', colour, -62, 124, () => {
      b.bit(slab(-210, -16, 510, 70), darker(colour, 0.35));
      b.ink('M-200-48H262M-190 98H254', 3.5, ALARM);
    });
    for (const y of [-36, 64, 78]) windows(b, -180, 250, y, 32, 4.5);
    for (const x of spread(-150, 220, 6)) {
      b.ball(x, 20, 24, colour);
      for (const y of [10, 23]) b.tube(x - 46, y, 44, 7, STEEL);
      b.lamp(x + 8, 20, 2.5, FIRE);
    }
    b.plate(
      'M-350-40-316-88H-240L-222-50V96L-240 134H-316L-350 84V50H-310V-6H-350Z',
      darker(colour, 0.1),
      -88,
      150,
      () => b.ink('M-338-36-310-76H-246M-338 80-310 122H-246', 3.5, ALARM),
    );
    b.pane(slab(-318, 2, 22, 40, 6), 2, 42, FIRE);
    b.glow(-324, 22, 46, FIRE, 0.8);
  },
};
