// Round stations.
import type { Subject } from '../anchors';
import { ALARM, BRASS, COLD, CREAM, darker, IRON, LAMP, lighter, STEEL } from '../colours';
import { girder, windows } from '../fittings';
import { ring, slab, spread } from '../outlines';

export const wheel: Subject = {
  colour: '#c8453f',
  deck: [-130, 130, -40],
  wall: [-90, 90, 4],
  eaves: [-190, 190, 142],
  mast: [-250, -6],
  vent: [290, 70],
  paint(b, colour) {
    const rim = (y: number) => `M-310 ${y}a310 84 0 0 0 620 0`;
    b.rod(ring(0, 46, 290, 76), 40, darker(STEEL, 0.3));
    b.ink(ring(0, 36, 290, 76), 7, darker(colour, 0.2));
    for (const x of [-270, 270]) girder(b, [0, 50], [x, 50], 16, STEEL);
    b.rod('M0 120V216', 8, STEEL);
    b.lamp(0, 216, 4, ALARM);
    b.plate('M-140-40H140V20L60 96H-60L-140 20Z', lighter(STEEL, 0.15), -40, 110, () =>
      b.bit(slab(-150, -30, 300, 10), colour),
    );
    windows(b, -100, 100, 0, 8, 12, COLD);
    b.plate(`${rim(40)}v50a310 84 0 0 1-620 0Z`, lighter(STEEL, 0.25), 40, 200, () => b.rod(rim(47), 9, colour));
    for (const angle of spread(0.35, 2.79, 21)) {
      const [x, y] = [Math.cos(angle) * 310, 62 + Math.sin(angle) * 84];
      b.pane(slab(x - 6 * Math.sin(angle), y, 12 * Math.sin(angle), 14), y, y + 14);
    }
  },
};

export const gate: Subject = {
  post: 160,
  colour: '#7cf0a8',
  deck: [-300, -140, 132],
  wall: [-50, 130, 166],
  eaves: [-290, -100, 146],
  mast: [-230, 132],
  vent: [220, -120],
  paint(b, colour) {
    b.puff(40, -30, 210, '#06141c', 0.9);
    b.glow(40, -30, 210, colour, 0.75);
    for (const angle of spread(0, 5.8, 13))
      b.at(40, -30, b.any(0.7, 1), angle, () => b.ink('M14 0Q70-70 160-30', b.any(1, 5), `${lighter(colour)}55`));
    b.glow(40, -30, 70, '#ffffff', 0.9);
    girder(b, [-310, 142], [0, 142], 18, STEEL);
    b.rod(ring(40, -30, 182), 38, IRON);
    b.ink(ring(40, -30, 190), 12, STEEL);
    b.ink(ring(40, -30, 165), 4, colour);
    for (const angle of spread(0, 5.5, 8))
      b.at(40, -30, 1, angle, () => {
        b.part('M-22-154-30-206-14-226H14L30-206 22-154Z', lighter(STEEL, 0.15));
        b.ink('M-12-208H12M-12-200H12', 2.5, IRON);
        b.lamp(0, -174, 6, colour);
      });
    b.plate('M-80 136H160L136 198H-56Z', STEEL, 136, 204);
    windows(b, -40, 120, 156, 9, 10);
  },
};

export const moonlet: Subject = {
  hasAir: true,
  colour: '#9a9088',
  deck: [-170, 170, 120],
  wall: [-100, 100, -130],
  eaves: [-150, 150, -50],
  mast: [-190, -130],
  vent: [220, 60],
  ceiling: -50,
  paint(b, colour) {
    b.ball(0, -20, 236, colour);
    for (const [x, y, size] of [
      [-130, -150, 30],
      [70, -200, 20],
      [160, -120, 26],
      [-196, -30, 16],
      [-30, -214, 12],
      [200, 10, 14],
      [60, 184, 16],
    ] as const) {
      b.flat(ring(x + 2, y + 3, size, size * 0.8), lighter(colour, 0.25));
      b.flat(ring(x, y, size, size * 0.8), darker(colour, 0.4));
    }
    b.pane(slab(-150, -60, 300, 176), 200, -120, '#e09a3c');
    b.glow(0, 50, 150, LAMP, 0.3);
    for (const x of [-160, -100, 74, 134]) {
      b.tube(x, -56, 26, 166, CREAM);
      b.part(slab(x - 5, -60, 36, 10) + slab(x - 5, 102, 36, 10), CREAM, 2);
    }
    b.part(slab(-176, -80, 352, 22), CREAM);
    b.part('M-186-80 0-146 186-80Z', CREAM);
    b.bit('M-120-88 0-132 120-88Z', darker(CREAM, 0.25));
    b.ball(0, -106, 13, BRASS);
    for (const step of [2, 1, 0]) b.part(slab(-184 - step * 16, 112 + step * 14, 368 + step * 32, 16), CREAM, 4);
  },
};
