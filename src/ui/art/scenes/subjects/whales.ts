// The young, the dead and the insides of the great herds.
import type { Subject } from '../anchors';
import { COLD, CREAM, darker, lighter, LIME, STEEL } from '../colours';
import { whaleCalf } from '../herd';
import { ring, spread } from '../outlines';

export const calf: Subject = {
  colour: '#6f9fd0',
  tilt: 0.08,
  deck: [-150, 0, -104],
  wall: [-40, 100, -10],
  eaves: [-140, 90, 70],
  mast: [-170, -90],
  vent: [160, 20],
  paint: whaleCalf,
};

export const carcass: Subject = {
  colour: '#5a6a88',
  tilt: 0.04,
  deck: [-110, 130, 96],
  wall: [-300, -180, 0],
  eaves: [-130, 150, -100],
  mast: [-240, -50],
  vent: [210, 20],
  paint(b, colour) {
    const ribs = spread(-130, 150, 8).map((x, index) => ({ x, top: -122 + index * index * 1.1 }));
    for (const { x, top } of ribs) b.rod(`M${x} ${top}Q${x - 44} 0 ${x - 8} 100`, 8, darker(CREAM, 0.6));
    b.part('M262-40Q250-110 206-138 268-146 292-96 314-140 362-130L338-104 344-84 318-76 306-30Z', colour, 10);
    b.part(
      'M-190 92-140 104-110 92H130L176 70 168 34 196 22 184-16 214-24Q252-10 268-56L308-46Q296 80 160 122 0 168-190 130Z',
      colour,
      16,
    );
    b.rod('M-170-84Q-110-140 20-108T220-20', 12, darker(CREAM, 0.2));
    for (const { x, top } of ribs) {
      b.part(
        `M${x - 8} ${top}Q${x + 44} ${top / 3} ${x + 16} ${b.any(30, 76)}Q${x + 68} ${top / 3} ${x + 12} ${top}Z`,
        CREAM,
        3,
      );
      b.part(ring(x, top, 15, 19), CREAM, 4);
    }
    b.part('M-160 70Q-250 122-346 96-270 156-150 108Z', darker(CREAM, 0.12), 6);
    b.part('M-356 44Q-320-20-250-56-196-112-156-84-128-10-150 62-240 30-356 44Z', CREAM, 12);
    b.bit(ring(-194, -6, 20, 16), darker(colour, 0.8), 2.5);
    b.ink('M-330 28Q-280-6-236-16M-186-84l-8 24 12 16', 2, darker(CREAM));
    for (const x of spread(-120, 240, 9)) b.lamp(x, b.any(112, 128) - Math.max(0, x - 100) / 2, 1.6, lighter(COLD));
  },
};

/** From the inside, looking down the throat. */
export const gullet: Subject = {
  colour: '#7a3048',
  deck: [-240, 240, 170],
  wall: [-120, 120, -60],
  eaves: [-220, 220, -170],
  mast: [-240, 150],
  vent: [250, 60],
  paint(b, colour) {
    for (const depth of spread(0, 1, 8)) {
      const size = 1 - depth * 0.86;
      b.part(ring(depth * 110, -30 - depth * 20, 350 * size, 240 * size), darker(colour, 0.2 + depth * 0.8), 14 * size);
    }
    for (const x of spread(-200, 180, 7)) b.ink(`M${x} ${b.any(-200, -160)}v${b.any(20, 70)}`, 3, `${LIME}55`);
    for (const depth of spread(1, 0, 7))
      b.at(100 - (1 - depth) ** 1.6 * 230, -36 + (1 - depth) ** 1.4 * 150, 1.2 - depth, b.any(-0.3, 0.2), () => {
        b.part('M-80 6-50-20H-14L-6-36H24L30-20 52-16 44-4 62 4 50 24H-46Z', darker(STEEL, 0.3 + depth * 0.5), 6);
        if (depth === 0) b.lamp(8, -24, 5);
      });
  },
};
