// What the skarrow build, and what was not built at all.
import type { Subject } from '../anchors';
import { BRASS, COLD, CREAM, darker, FIRE, LAMP, lighter, LIME, PURPLE, SOOT } from '../colours';
import { repeated, ring, slab, spiked, spread } from '../outlines';

export const hive: Subject = {
  hasAir: true,
  post: 200,
  colour: '#b08f3e',
  deck: [-290, 0, 110],
  wall: [60, 240, 70],
  eaves: [-280, 200, 124],
  mast: [-230, 110],
  vent: [250, 60],
  paint(b, colour) {
    for (const [x, y, size] of [
      [30, -20, 0.42],
      [290, -40, 0.38],
      [150, 0, 1],
    ] as const)
      b.at(x, y, size, 0, () => {
        b.rod('M0-190V-256', 5, BRASS);
        b.bit('M0-256q40-4 70 16q-40-2-70 14Z', PURPLE);
        b.part('M-90 120Q-40 180 0 222 40 180 90 120Z', darker(colour, 0.3), 14);
        for (const [top, reach] of [
          [84, 118],
          [36, 136],
          [-14, 132],
          [-62, 116],
          [-108, 92],
          [-150, 64],
          [-186, 34],
        ] as const) {
          b.part(slab(-reach, top - 8, reach * 2, 58, 28), colour, 11);
          if (reach < 60) continue;
          for (const at of spread(34 - reach, reach - 34, Math.round(reach / 22)))
            b.pane(spiked(at, top + 26, 12, 12, 3), top + 14, top + 38, b.pick([LIME, LAMP, LAMP]));
        }
      });
    b.glow(150, -20, 170, LIME, 0.2);
    b.part('M-310 110H70Q60 160 0 164-160 130-250 150-300 140-310 110Z', darker(colour, 0.15), 9);
    b.rod('M-310 110H66', 5, PURPLE);
    for (const x of spread(-250, -10, 5)) b.lamp(x, 128, 4, LIME);
  },
};

export const hiveShip: Subject = {
  colour: '#6f9440',
  tilt: -0.05,
  deck: [-80, 110, -60],
  wall: [-70, 100, 20],
  eaves: [-130, 170, 76],
  mast: [-150, -46],
  vent: [280, 20],
  paint(b, colour) {
    for (const angle of [-0.75, -0.38])
      b.at(70, -40, 1, angle, () => {
        b.wash('M0 0Q130-70 270-10Q150 44 0 0Z', -40, 30, ['#e6ffc070', '#7fdcff30']);
        b.ink('M0 0Q130-70 270-10Q150 44 0 0ZM0 0 270-10M70-3 130-36M130-5 190-32M90-3 150 18', 1.6, LIME);
      });
    for (const x of [-90, 0, 90]) b.rod(`M${x} 70l46 56-64 52`, 8, darker(colour, 0.4));
    b.glow(310, 24, 26, LIME, 0.9, 2);
    for (const [x, size] of [
      [256, 34],
      [214, 54],
      [156, 72],
    ] as const) {
      b.part(ring(x, 20, size * 0.85, size), darker(colour, 0.1), 10);
      b.ink(`M${x + size * 0.3} ${20 - size * 0.7}q${size * 0.6} ${size * 0.7} 0 ${size * 1.4}`, 5, BRASS);
    }
    b.plate('M-150-10Q-130-60-80-60H100Q150-40 150 20T90 98H-70Q-150 80-150-10Z', colour, -60, 104, () =>
      b.rod('M-150 44Q0 92 150 50', 4, BRASS),
    );
    b.part('M-226-10Q-310-50-344 10Q-300-16-240 22ZM-226 60Q-300 104-340 44Q-296 66-240 30Z', CREAM, 4);
    b.part('M-120-44Q-230-66-262 24Q-230 96-120 80Q-96 20-120-44Z', colour, 12);
    b.pane('M-236 12Q-214-34-160-24Q-170 22-236 12Z', -30, 16, FIRE);
    b.glow(-196, -4, 50, FIRE, 0.4);
    b.rod('M-180-44Q-210-120-280-110', 3, BRASS);
    b.lamp(-280, -110, 5, LIME);
  },
};

export const whale: Subject = {
  colour: '#4a6fa8',
  tilt: -0.04,
  deck: [-190, 40, -76],
  wall: [-100, 90, -6],
  eaves: [-160, 120, 40],
  mast: [-220, -66],
  vent: [200, 10],
  paint(b, colour) {
    b.part('M250-50Q236-120 190-150 256-156 282-104 304-150 356-140 320-104 296-40Z', colour, 10);
    const body =
      'M-330 20Q-330-80-200-80H0Q110-76 180-20 240 10 258-70L298-60Q290 70 160 104 0 160-200 130-330 110-330 20Z';
    b.part(body, colour, 22);
    b.within(body, () => {
      b.bit('M-340 40Q-220 80-150 56 40 120 240 60V170H-340Z', lighter(colour, 0.55), 2);
      b.ink(
        repeated(76, 132, 5, (y) => `M-320 ${y - 16}Q-60 ${y + 40} 200 ${y}`),
        2,
        darker(colour, 0.1),
      );
    });
    for (const x of spread(-250, 200, 26)) b.lamp(x, b.any(-40, 30) + Math.max(0, x) / 5, b.any(1, 3), COLD);
    b.part('M-70 70Q-40 170 60 190 30 130 14 76Z', darker(colour, 0.1), 9);
    b.ball(-178, 26, 15, CREAM);
    b.ball(-181, 27, 8, SOOT);
    b.ink('M-200 12q20-14 42 2', 3);
  },
};

export const cloud: Subject = {
  hasAir: true,
  post: 200,
  colour: '#9b7be0',
  deck: [-290, 290, 130],
  wall: [-150, 150, -40],
  eaves: [-260, 260, -150],
  mast: [-200, 110],
  vent: [220, 60],
  zoom: 2,
  paint(b, colour) {
    for (const x of spread(-210, 210, 9))
      b.puff(x, b.any(-130, 50), b.any(100, 150), darker(colour, b.any(0.3, 0.7)), 0.55);
    for (const x of spread(-190, 190, 5)) b.glow(x, b.any(-100, 60), 130, colour, 0.35);
    for (const x of spread(-270, 270, 12)) b.puff(x, b.any(125, 155), b.any(46, 74), lighter(colour, 0.1), 0.4);
    for (const x of spread(-300, 300, 22)) b.lamp(x, b.any(-220, 160), b.any(0.8, 2), colour);
    b.ink(ring(0, 130, 220, 16), 1.5, `${lighter(colour)}44`);
  },
};
