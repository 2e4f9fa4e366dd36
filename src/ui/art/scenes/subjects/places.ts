// Ground, adrift.
import type { Subject } from '../anchors';
import type { Brush } from '../brush';
import { ALARM, BRASS, COLD, CREAM, darker, GREEN, IRON, LAMP, lighter, RED, SOOT, STEEL, STONE } from '../colours';
import { boulder, stripes, windows } from '../fittings';
import { arch, repeated, ring, slab, spread } from '../outlines';

const CRAG = 'M-300 70-284 116-230 140-196 178-130 172-70 214-10 196 50 222 120 180 190 172 236 128 286 112 302 66Z';
const TOP = 'M-300 70-250 46-120 36 60 34 230 42 302 66 240 92 60 102-150 100-250 92Z';

/** A flat-topped rock. */
function island(b: Brush, stone: string, ground: string): void {
  b.wash(CRAG, 70, 230, [darker(stone, 0.15), darker(stone, 0.75)]);
  b.flat('M-250 92-230 140-196 178-176 110ZM-110 100-130 172-70 214-56 130ZM40 102-10 196 50 222 70 150Z', '#fffaf01c');
  b.flat('M120 100 120 180 190 172 236 128 286 112 302 66ZM-56 130-70 214-10 196 10 102Z', '#150f2b55');
  b.ink(
    'M-250 92-230 140M-176 110-196 178M-110 100-130 172M-56 130-70 214M70 150 50 222M120 100V180M200 100 190 172',
    1.4,
    '#0a101b88',
  );
  b.ink(CRAG, 2.6);
  b.part(TOP, ground, 7);
  for (const x of spread(-240, 240, 12)) b.flat(ring(x, b.any(56, 88), b.any(5, 18), b.any(1.5, 3.5)), '#150f2b2c');
  for (const [x, y] of [
    [-296, 168],
    [-250, 204],
    [262, 182],
    [318, 146],
    [190, 212],
  ] as const)
    boulder(b, x, y, b.any(6, 15), stone);
}

const ON_AN_ISLAND = {
  deck: [-250, 250, 72],
  wall: [-130, 130, 140],
  eaves: [-250, 250, 104],
  mast: [-232, 62],
  vent: [250, 60],
  zoom: 1.7,
  post: 170,
  hasAir: true,
} satisfies Partial<Subject>;

export const rock: Subject = {
  ...ON_AN_ISLAND,
  colour: '#7f8a96',
  paint(b, colour) {
    for (const x of [b.any(-20, 120), b.any(-190, -120), 210]) {
      const height = b.any(50, 150);
      const crag = `M${x - 76} 56l30 ${-height * 0.6} 22 ${height * 0.14} 26 ${-height * 0.54} 30 ${height * 0.3} 40 ${height * 0.7 + 6}Z`;
      b.part(crag, darker(colour, 0.42), 18);
    }
    island(b, colour, lighter(colour, 0.12));
  },
};

export const street: Subject = {
  ...ON_AN_ISLAND,
  colour: '#a8604a',
  tilt: -0.09,
  post: 230,
  ceiling: -70,
  deck: [-240, 240, 84],
  zoom: 1.1,
  paint(b, colour) {
    b.rod('M-170 150h-70l-30 26M180 140h80v34', 9, STEEL);
    island(b, '#7a6656', '#666c7c');
    b.ink(
      repeated(-220, 200, 8, (x) => `M${x} 82h26`),
      3,
      CREAM,
    );
    spread(-230, 130, 4).forEach((x, index) => {
      const brick = index % 2 ? lighter(colour, 0.2) : colour;
      b.part(slab(x + 78, -178, 22, 50), darker(brick, 0.2), 4);
      b.part(slab(x - 4, -110, 120, 168), brick, 7);
      b.ink(
        repeated(-96, 44, 11, (y) => `M${x} ${y}h112`),
        0.8,
        '#00000030',
      );
      b.part(`M${x - 10}-106l18-46h96l18 46Z`, '#4c566e', 6);
      b.part(arch(x + 26, 58, 30, 60), b.pick([GREEN, RED, '#3f78b8']), 3);
      for (const [across, y] of [
        [12, -84],
        [66, -84],
        [66, -4],
      ] as const) {
        const outline = slab(x + across, y, 32, 42);
        if (index === 2) b.pane(outline, y, y + 42);
        else b.bit(outline, '#1c2840');
        b.ink(`M${x + across + 16} ${y}v42m-16-21h32m-35 23h38`, 2, CREAM);
      }
      if (index === 2) b.glow(x + 56, -40, 100, LAMP, 0.4);
    });
  },
};

export const farm: Subject = {
  ...ON_AN_ISLAND,
  colour: '#6aa84f',
  zoom: 1.4,
  paint(b, colour) {
    const [far, near] = ['M-40 50Q110-110 286 60Z', 'M-286 62Q-150-70 70 50Z'];
    b.part(far, '#c9a94e', 10);
    b.within(far, () =>
      b.ink(
        repeated(-20, 240, 12, (x) => `M${x} 60q30-70 70-100`),
        2,
        '#7a5a2466',
      ),
    );
    b.part('M150-18 158-96H182L190-12Z', CREAM, 7);
    b.part('M152-94 170-118 188-94Z', RED, 3);
    for (const angle of spread(0.5, 5.2, 4))
      b.at(168, -94, 1, angle, () => {
        b.bit(slab(12, 0, 54, 15), '#e6d9bdcc');
        b.rod('M0 0H68', 2, '#7a4a24');
      });
    b.part(near, darker(colour, 0.15), 10);
    for (const x of [-200, -176, -96]) b.ball(x, x < -150 ? 2 : -8, 15, darker(GREEN, 0.2));
    island(b, '#7a5c44', colour);
    b.rod(`M-250 34 240 30${repeated(-250, 240, 18, (x) => `M${x} 24v22`)}`, 2, '#d8c39a');
    b.ink(
      repeated(-220, 220, 9, (x) => `M${x} 102q${b.any(-14, 14)} 16 2 ${b.any(20, 44)}`),
      2,
      '#c9a86a99',
    );
  },
};

const GLASS = 'M-262 78C-262-290 262-290 262 78';

export const dome: Subject = {
  ...ON_AN_ISLAND,
  colour: STEEL,
  deck: [-200, 200, 70],
  ceiling: -140,
  zoom: 1.4,
  paint(b, colour) {
    b.wash(`${GLASS}Z`, -200, 80, ['#1f4f7a88', '#7fc4d877', '#ffdf9aaa']);
    b.glow(0, -160, 110, LAMP, 0.5);
    b.lamp(0, -176, 10);
    b.part('M-150 130-90 186-30 180 20 214 90 176 150 130Z', darker(STONE, 0.3), 14);
    b.part(ring(0, 72, 260, 34), GREEN, 6);
    b.plate('M-280 74Q0 126 280 74L256 130Q0 176-256 130Z', colour, 74, 164);
    for (const x of spread(-200, 200, 9)) b.lamp(x, 128 - (x * x) / 2000, 4.5);
    b.tube(-326, 76, 60, 44, colour, 8);
    b.lamp(-314, 98, 5, '#7cf0a8');
  },
  front(b, colour) {
    b.ink('M-150 92C-160-100-70-198 0-198S160-100 150 92M-226-76Q0-116 226-76', 1.5, '#dff3ff55');
    b.rod(GLASS, 3, lighter(colour, 0.4));
    b.ink('M-214-60Q-176-146-96-170', 8, '#ffffff55');
    b.part(slab(-26, -208, 52, 14, 6), colour, 2);
    b.lamp(0, -214, 4, ALARM);
  },
};

export const bunker: Subject = {
  ...ON_AN_ISLAND,
  colour: '#75806a',
  deck: [-260, 20, 78],
  wall: [70, 230, 24],
  zoom: 1.1,
  ceiling: -60,
  paint(b, colour) {
    island(b, '#6c7078', '#7d7f80');
    b.at(120, -56, 1, 0.34, () => {
      b.tube(-420, -20, 260, 40, STEEL);
      b.tube(-446, -27, 44, 54, IRON, 6);
      b.tube(-230, -30, 230, 60, colour, 6);
      b.tube(-150, 30, 130, 18, IRON, 6);
      stripes(b, -210, -30, 30, 60, [BRASS, SOOT]);
    });
    b.plate('M40 0Q40-120 150-120T264 0Z', colour, -120, 20);
    b.ball(130, -52, 24, IRON);
    b.ball(130, -52, 9, BRASS);
    b.plate('M20 76 36-6H270L286 70Z', STONE, -6, 90);
    windows(b, 70, 236, 14, 6, 12, COLD);
    for (const y of [70, 58]) for (const x of spread(y - 40, 340 - y, 9)) b.part(ring(x, y, 16, 8), '#b09a6c', 3);
  },
};
