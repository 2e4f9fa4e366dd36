// What goes wrong, and the weather.
import { behind, over } from '../anchors';
import { ALARM, COLD, FIRE, IRON, LAMP, STEEL, STONE } from '../colours';
import { boulder, distantShip, smoke, sparks } from '../fittings';
import { ring, spiked, spread } from '../outlines';

export const breakdown = over((b, { vent: [x, y] }) => {
  smoke(b, x + 10, y, 170, '#77707f', 0.85);
  sparks(b, x, y, 34);
  for (const [across, down] of [
    [20, 84],
    [48, 60],
    [40, 112],
  ] as const) {
    b.bit(spiked(x + across, y + down, 7, 7, 3), STEEL);
    b.bit(ring(x + across, y + down, 2), IRON);
  }
});

export const leak = over((b, { wall: [, x, y] }) => {
  b.bit(spiked(x, y, 30, 17, 7), STEEL);
  b.bit(spiked(x, y, 20, 13, 6), '#070b14');
  for (const share of spread(0, 1, 16))
    b.puff(x + share * 150, y + share * 120 + b.any(-9, 9), 12 + share * 40, '#dff3ff', 0.6 - share * 0.52);
});

export const signal = over((b, { mast: [x, y] }) => {
  b.rod(`M${x} ${y}v-44`, 3, STEEL);
  b.lamp(x, y - 48, 7, ALARM);
  b.at(x, y - 48, 1, 0, () =>
    b.twice(() => {
      for (const [reach, shade] of [
        [22, 'ee'],
        [38, '99'],
        [54, '55'],
      ] as const)
        b.ink(`M${reach} ${-reach * 0.7}q${reach * 0.55} ${reach * 0.7} 0 ${reach * 1.4}`, 3.5, ALARM + shade);
    }),
  );
});

export const debris = behind((b) => {
  for (const x of spread(-340, 340, 30))
    b.at(x, b.any(-240, 200), b.any(0.3, 1.3), b.any(0, 6), () => {
      b.part(
        b.pick(['M-16-8 12-11 16 5-5 11Z', 'M-22-3H22V3H-22Z', 'M-14 8 0-14 6-2 16 8Z']),
        b.pick([IRON, STEEL]),
        3,
      );
    });
});

export const rubble = behind((b) => {
  for (const x of spread(-340, 340, 24)) boulder(b, x, b.any(-240, 190), 5 + b.any(0, 1) ** 3 * 30, STONE);
});

export const fog = over((b) => {
  for (const x of spread(-200, 200, 6)) b.puff(x, b.any(90, 170), b.any(36, 54), '#9b86d8', 0.36, 3);
  for (const x of spread(-190, 200, 4)) b.puff(x, b.any(-200, 0), b.any(26, 44), '#8a7bd0', 0.24, 4);
});

export const lightning = behind((b) => {
  for (const x of [-270, 30, 280]) {
    const bolt = `M${spread(-260, -50, 8)
      .map((y) => `${x + b.any(-26, 26)} ${y}`)
      .join(' ')}`;
    b.puff(x, -250, 36, '#3d4488', 0.9, 2.6);
    b.glow(x, -170, 100, '#7f9cf0', 0.5);
    b.ink(bolt, 8, `${COLD}44`);
    b.ink(bolt, 2.5, '#f2f6ff');
  }
});

export const sun = behind((b) => {
  b.glow(200, -110, 178, FIRE, 1);
  for (const angle of spread(0, 6.05, 17))
    b.at(200, -110, 1, angle, () => b.glow(100, 0, b.any(14, 30), FIRE, 0.8, b.any(1.4, 2.4)));
  b.wash(ring(200, -110, 104), -214, -6, [LAMP, '#ff9d3c', '#e2501c']);
  for (const angle of spread(0, 6, 14))
    b.puff(200 + Math.cos(angle) * b.any(30, 84), Math.sin(angle) * b.any(30, 84) - 110, b.any(8, 18), '#c8401c', 0.4);
  b.glow(190, -120, 130, LAMP, 0.7);
});

export const pursuers = behind((b) => {
  b.glow(200, -190, 90, ALARM, 0.35, 1.9);
  for (const x of spread(30, 340, 13)) distantShip(b, x, b.any(-262, -130), b.any(0.14, 0.36), '#b08a8a');
});

export const hulks = behind((b) => {
  for (const x of spread(-300, 300, 7)) distantShip(b, x, b.any(-240, -130), b.any(0.4, 0.8), '#8fa0a8', false);
  for (const x of [-290, 290]) distantShip(b, x, b.any(150, 190), 0.7, '#8fa0a8', false);
});
