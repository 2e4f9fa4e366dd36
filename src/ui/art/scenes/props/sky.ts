// What is behind the subject, or moored near it.
import { behind, nearBy } from '../anchors';
import { ALARM, BLUE, BRASS, COLD, COPPER, CREAM, FIRE, GREEN, IRON, PURPLE, RED, STEEL, WHITE } from '../colours';
import { head } from '../figures';
import { boulder, distantShip, engine } from '../fittings';
import { ring, slab, spread } from '../outlines';

export const mines = behind((b) => {
  for (const [x, y, size] of [
    [-310, -200, 24],
    [-90, -236, 15],
    [150, -220, 20],
    [320, -130, 27],
    [300, 176, 22],
    [-300, 170, 30],
  ] as const) {
    for (const angle of spread(0, 5.5, 8)) b.at(x, y, 1, angle, () => b.rod(`M0 0H${size * 1.35}`, size / 6, STEEL));
    b.ball(x, y, size, IRON);
    b.lamp(x, y, size / 6, ALARM);
  }
});

export const comet = behind((b) => {
  b.at(-200, -190, 1, -0.1, () => {
    b.glow(190, 0, 44, COLD, 0.7, 6);
    b.glow(50, 0, 26, WHITE, 0.8, 3.5);
    b.ball(0, 0, 17, '#dff6ff');
    b.glow(0, 0, 60, COLD, 0.8);
  });
});

export const vortex = behind((b) => {
  b.glow(-110, -140, 140, PURPLE, 0.9, 1.3);
  for (const angle of spread(0, 5.8, 14))
    b.at(-110, -140, b.any(0.7, 1), angle, () => b.ink('M40 0Q70-70 134-40', b.any(1.5, 5), '#d8c0ff77'));
  b.flat(ring(-110, -140, 44), '#02030a');
  b.ink(ring(-110, -140, 45), 3, '#ffe0c0');
});

export const drone = nearBy(110, 90, (b) => {
  b.rod('M-14 20-28 40-16 50M14 20 26 42 14 52M0-26v-16', 3, STEEL);
  b.twice(() => b.part('M24-10 56-22V10L24 12Z', BLUE, 3));
  b.ball(0, 0, 30, '#c9d6e6');
  b.ball(-8, 0, 14, IRON);
  b.lamp(-9, 0, 6, COLD);
  b.lamp(0, -44, 3, GREEN);
});

export const castaway = nearBy(120, 90, (b) => {
  b.at(0, 0, 1, -0.3, () => {
    b.tube(-50, -30, 100, 60, FIRE, 28);
    b.pane(ring(-14, 0, 21), -21, 21);
    head(b, -14, 2);
    b.ink('M22-28v56', 6, WHITE);
    b.lamp(4, -36, 4, ALARM);
  });
});

export const boom = behind((b) => {
  for (const turn of [-1, 1])
    b.at(60, 10, 1, turn * 1.2, () => {
      for (const x of spread(20, 190, 6)) b.rod(`${ring(x, 0, 14, 8)}M${x + 9} 0h16`, 4, '#aab8c9');
    });
  for (const y of [-216, 176]) distantShip(b, 140, y, 1, '#9a7460', false);
});

export const skiff = nearBy(150, 80, (b) => {
  engine(b, 40, 8, 11);
  b.pane('M-40-10Q-26-46 8-40L20-10Z', -44, -10, COLD);
  b.flat(ring(-8, -22, 8), '#16324fcc');
  b.part('M30-10 52-36H62L52-4Z', RED, 3);
  b.part('M-70 0Q-56-14-30-14H52V22Q0 38-44 24Z', b.pick([CREAM, BRASS, '#6aa0c8']), 7);
  b.ink('M-56 8H50', 3, RED);
  b.lamp(-62, 0, 3.5);
});

export const escort = nearBy(170, 90, (b) => distantShip(b, -8, 6, 0.95, '#9a7a80'));

export const puck = nearBy(130, 90, (b) => {
  b.ink('M30-26 100-44M40-4 124-24M34 20 96 6', 4, '#dff3ff66');
  b.glow(-12, 4, 66, FIRE, 0.45);
  boulder(b, 0, 0, 42, '#8a8f9a');
});

export const spacewalker = nearBy(110, 110, (b) => {
  b.ink('M10 10C60 60 70-20 130-30', 2, CREAM);
  b.at(0, 0, 1, -0.35, () => {
    b.part(slab(6, -24, 26, 40, 6), STEEL, 3);
    b.rod('M-6 16-16 34-10 50M8 16 12 36 26 46M-12-12-34-4-44-18M10-10-8 4', 10, '#d8dee8');
    b.part(slab(-16, -22, 32, 42, 10), WHITE, 4);
    b.bit(slab(-10, -6, 12, 10), COPPER, 1);
    b.ball(-2, -36, 18, WHITE);
    b.pane(ring(-7, -36, 11, 9), -45, -27);
  });
});
