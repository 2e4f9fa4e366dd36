// Things built to stay where they are.
import type { Subject } from '../anchors';
import { ALARM, BLUE, BRASS, COLD, CREAM, darker, IRON, LAMP, lighter, RED, SOOT, STEEL, WHITE } from '../colours';
import { aerial, distantShip, girder, porthole, solarPanel, stripes, windows } from '../fittings';
import { arch, repeated, ring, slab, spread } from '../outlines';
import { dreadnought, warship } from './warships';

export const station: Subject = {
  colour: BLUE,
  deck: [-130, 170, -66],
  wall: [-136, 130, 8],
  eaves: [-190, 190, 74],
  mast: [-176, -64],
  vent: [220, 60],
  paint(b, colour) {
    b.twice(() => {
      girder(b, [210, 20], [300, 20], 18, STEEL);
      b.rod('M292-20V60', 4, STEEL);
      for (const y of [-108, 44]) solarPanel(b, 262, y, 60, 104);
    });
    b.rod('M0 170V214', 4, STEEL);
    b.lamp(0, 214, 4, ALARM);
    b.plate('M-110 110-54 176H54L110 110Z', STEEL, 90, 180);
    windows(b, -54, 54, 134, 6, 9, COLD);
    aerial(b, 190, -60, 70, ALARM);
    b.plate('M-224-34-194-66H194L224-34V86L194 118H-194L-224 86Z', lighter(STEEL, 0.2), -66, 124, () => {
      b.bit(slab(-230, 66, 460, 22), colour);
      b.bit(slab(-230, -56, 460, 7), colour, 1);
    });
    windows(b, -176, 176, 96, 16, 8);
    for (const x of [-180, 180]) porthole(b, x, 8, 15);
    b.part(slab(-104, -30, 208, 80, 14), IRON, 3);
    b.pane(slab(-96, -22, 192, 64, 9), -22, 42, COLD);
    b.rod('M-48-22v64M0-22v64M48-22v64M-96 22H96', 3, STEEL);
  },
};

export const beacon: Subject = {
  post: 190,
  colour: BRASS,
  tilt: 0.07,
  deck: [-210, 40, 76],
  wall: [84, 176, 40],
  eaves: [-210, 60, 94],
  mast: [-190, 76],
  vent: [170, 110],
  zoom: 1.6,
  paint(b, colour) {
    for (const [reach, shade] of [
      [56, '70'],
      [86, '40'],
      [120, '20'],
    ] as const)
      b.ink(ring(130, -150, reach), 2, LAMP + shade);
    b.rod('M180 30H300', 5, STEEL);
    solarPanel(b, 214, -8, 110, 76);
    girder(b, [100, 140], [-130, 92], 12, IRON);
    stripes(b, -226, 76, 330, 16, [colour, SOOT]);
    b.rod('M130 150V206', 5, STEEL);
    b.ball(130, 206, 12, IRON);
    b.rod('M96-20 116-120M164-20 144-120M96-20 154-70 116-120M164-20 106-70 144-120', 4, STEEL);
    b.plate('M72 0 96-24H164L188 0V116L156 156H104L72 116Z', lighter(STEEL), -24, 160, () =>
      b.bit(slab(60, 86, 140, 24), colour),
    );
    windows(b, 104, 156, 20, 3, 12, COLD);
    b.pane(slab(110, -176, 40, 52, 10), -176, -124);
    b.part('M100-172 130-198 160-172ZM102-128h56v12h-56Z', colour, 3);
    b.glow(130, -150, 110, LAMP, 0.8);
    b.glow(130, -150, 14, LAMP, 0.7, 14);
  },
};

export const rink: Subject = {
  hasAir: true,
  colour: RED,
  deck: [-160, 160, 30],
  wall: [-110, 110, 116],
  eaves: [-250, 250, 84],
  mast: [-200, -80],
  vent: [250, 110],
  ceiling: -130,
  paint(b, colour) {
    b.rod('M0 160V214', 6, STEEL);
    b.lamp(0, 214, 4, ALARM);
    b.plate('M-300 10Q-280 130-110 168H110Q280 130 300 10Z', STEEL, 30, 176, () =>
      b.rod('M-300 50Q0 170 300 50', 12, colour),
    );
    windows(b, -110, 110, 138, 12, 8);
    b.part(ring(0, 4, 302, 84), IRON);
    for (const row of [0, 1, 2])
      for (const angle of spread(2.9, 6.52, 46)) {
        const [x, y] = [Math.cos(angle) * (286 - row * 17), Math.sin(angle) * (76 - row * 11) + row * 2];
        b.flat(slab(x - 5, y - 2, 10, 11, 4), b.pick([colour, WHITE, BLUE, BRASS]));
        b.flat(ring(x, y - 5, 3.6), b.pick(['#e8b48c', '#a86c48', LAMP]));
      }
    b.pane(ring(0, 24, 236, 54), -30, 110, '#bfeaff');
    b.within(ring(0, 24, 236, 54), () => {
      b.ink(`M0-30V80${ring(0, 24, 46, 15)}${ring(-160, 24, 24, 9)}${ring(160, 24, 24, 9)}`, 2.5, RED);
      b.ink('M-72-30-92 80M72-30 92 80', 4, BLUE);
    });
    b.rod(ring(0, 24, 238, 56), 4, CREAM);
    b.twice(() => {
      b.wash('M232-140 40 40 210 60Z', -140, 60, ['#fff6da60', '#fff6da00']);
      girder(b, [262, -20], [240, -134], 10, STEEL);
      b.at(238, -142, 1, -0.4, () => {
        b.part(slab(-26, -12, 52, 24, 4), IRON, 2);
        for (const x of [-15, 0, 15]) b.lamp(x, 0, 5.5);
      });
    });
  },
  front(b) {
    b.wash('M-302 4C-290-270 290-270 302 4Z', -200, 4, ['#7fdcff38', '#7fdcff00']);
    b.ink('M-302 4C-290-270 290-270 302 4', 2.5, '#bfeaffaa');
    b.ink('M-220-104Q-160-172-70-184', 6, '#ffffff55');
  },
};

export const fleet: Subject = {
  colour: '#8a6f74',
  deck: [-170, -36, 30],
  wall: [-104, 52, 92],
  eaves: [-178, 140, 144],
  mast: [-230, 14],
  vent: [192, 90],
  zoom: 0.7,
  paint(b, colour) {
    b.glow(90, -30, 260, ALARM, 0.4, 1.1);
    for (const [count, scale] of [
      [26, 0.17],
      [9, 0.42],
    ] as const)
      for (const y of spread(-240, 170, count)) distantShip(b, b.any(-170, 320), y, scale * b.any(0.8, 1.2), colour);
    b.at(-170, -140, 0.36, 0, () => warship.paint(b, darker(colour, 0.3)));
    b.at(190, -110, 0.42, 0, () => warship.paint(b, darker(colour, 0.2)));
    b.at(-30, 76, 0.74, 0, () => {
      b.part('M160-170Q224-176 214-250 200-204 160-200ZM110-170Q46-176 56-250 70-204 110-200Z', CREAM);
      dreadnought.paint(b, colour);
    });
  },
};

export const lighthouse: Subject = {
  hasAir: true,
  post: 190,
  colour: RED,
  deck: [-230, 50, 96],
  wall: [-190, 60, 130],
  eaves: [-220, 220, 112],
  mast: [-200, 96],
  vent: [230, 130],
  paint(b, colour) {
    for (const reach of [36, 64])
      b.within(`M140-182-370 ${-182 - reach}v${reach * 2}Z`, () => b.glow(140, -182, 170, LAMP, 0.7, 3));
    b.plate('M-250 96H250L216 160 90 176 40 214H-30L-80 176-216 160Z', STEEL, 96, 216);
    windows(b, -190, 190, 124, 12, 10);
    b.part(slab(-260, 94, 520, 12, 4), IRON, 3);
    b.plate('M76 96 106-140H174L204 96Z', WHITE, -190, 190, () =>
      b.flat('M60-96 220-120V-76L60-52ZM60 0 220-24V20L60 44Z', colour),
    );
    b.flat('M156-140H174L204 96H172Z', '#150f2b40');
    b.part(arch(134, 96, 32, 50), darker(BLUE), 3);
    for (const y of [-96, -14]) b.pane(arch(138, y, 16, 26), y - 26, y);
    b.pane(slab(110, -212, 60, 62), -212, -150);
    b.rod(`M130-212v60M150-212v60M92-166h96${repeated(92, 188, 7, (x) => `M${x}-166v18`)}`, 1.6, IRON);
    b.part('M88-150H192L178-134H102Z', IRON, 3);
    b.part('M100-210Q140-262 180-210Z', colour);
    b.ball(140, -242, 6, BRASS);
    b.glow(140, -182, 100, LAMP, 0.9);
  },
};
