// Indoors, cut away.
import { COATS } from '../figures';
import type { Subject } from '../anchors';
import type { Brush } from '../brush';
import { BRASS, COLD, COPPER, CREAM, darker, IRON, LAMP, lighter, RED, SOOT, STEEL, WHITE, WOOD } from '../colours';
import { rivets, stripes } from '../fittings';
import { arch, repeated, ring, slab, spread } from '../outlines';

const OPENING = 'M-270-200H270L310-160V140L280 170H-280L-310 140V-160Z';
const SHELL = 'M-282-226H282L336-172V152L292 196H-292L-336 152V-172Z';

const INDOORS = {
  size: 0.96,
  deck: [-270, 270, 140],
  wall: [-170, 170, -86],
  eaves: [-280, 280, -186],
  mast: [-150, -198],
  post: -22,
  hasAir: true,
  vent: [250, 60],
  ceiling: -120,
  zoom: 1.6,
} satisfies Partial<Subject>;

function cutAway(b: Brush, floor: string, paintWall: () => void): void {
  b.plate(SHELL, IRON, -226, 260);
  for (const y of [-213, 183]) rivets(b, -270, 270, y);
  b.within(OPENING, () => {
    paintWall();
    b.wash(slab(-320, 96, 640, 80), 96, 170, [darker(floor, 0.4), floor]);
    b.ink(`M-320 96H320${repeated(-300, 300, 13, (x) => `M${x} 96L${x * 1.3} 172`)}`, 1.4, '#0a101b77');
    b.twice(() => b.bit('M270-200V96L320 150V-200Z', '#0a101b66', 1));
    b.wash(slab(-320, -200, 640, 90), -200, -110, ['#0a101baa', '#0a101b00']);
  });
  b.rod(OPENING, 3, STEEL);
}

function starsThrough(b: Brush, outline: string, x: number, y: number, reach: number): void {
  b.wash(outline, y - reach, y + reach, ['#060a18', '#1c3566']);
  b.within(outline, () => {
    for (const at of spread(x - reach, x + reach, 14))
      b.flat(ring(at, y + b.any(-reach, reach), b.any(0.6, 1.8)), WHITE);
  });
  b.rod(outline, 5, BRASS);
}

function hangingLamp(b: Brush, x: number, light: string): void {
  b.wash(`M${x - 20}-164h40l110 300h-260Z`, -164, 136, [`${light}38`, `${light}00`]);
  b.rod(`M${x}-200v20`, 2, IRON);
  b.lamp(x, -163, 8, light);
  b.part(`M${x - 28}-163q4-22 28-22t28 22Z`, '#3f7f6a', 3);
}

export const galley: Subject = {
  ...INDOORS,
  colour: '#b98f5c',
  paint(b, colour) {
    cutAway(b, '#8a6a52', () => {
      b.plate(slab(-320, -210, 640, 320), darker(colour, 0.25), -210, 160);
      b.bit(slab(-320, 10, 640, 90), '#4f7f86');
      b.ink(repeated(-300, 300, 26, (x) => `M${x} 10v90`) + 'M-320 38H320M-320 66H320', 1, '#dff3ff44');
      starsThrough(b, ring(-216, -84, 36), -216, -84, 36);
      b.rod('M176-130H268', 3, STEEL);
      for (const [x, size] of [
        [194, 15],
        [226, 19],
        [256, 12],
      ] as const) {
        b.rod(`M${x}-130v36`, 3, IRON);
        b.ball(x, -84, size, COPPER);
      }
      hangingLamp(b, 0, LAMP);
    });
  },
};

export const hold: Subject = {
  ...INDOORS,
  colour: '#54688a',
  paint(b, colour) {
    cutAway(b, '#56627a', () => {
      b.plate(slab(-320, -210, 640, 320), darker(colour, 0.2), -210, 160);
      for (const y of [-176, -156]) b.tube(-320, y, 640, 13, y < -160 ? COPPER : STEEL);
      for (const x of [-226, 202]) {
        b.tube(x, -200, 24, 298, colour);
        b.flat(
          repeated(-130, 70, 6, (y) => ring(x + 12, y, 5, 9)),
          SOOT,
        );
      }
      stripes(b, -320, 82, 640, 14, [darker(BRASS, 0.2), SOOT]);
      b.rod(`${ring(250, -20, 15)}M235-20h30M250-35v30`, 3, RED);
      for (const x of [-120, 120]) hangingLamp(b, x, COLD);
    });
  },
};

export const hall: Subject = {
  ...INDOORS,
  colour: '#8f2f45',
  paint(b, colour) {
    cutAway(b, WOOD, () => {
      b.wash(slab(-320, -210, 640, 320), -200, 100, [darker(colour, 0.6), darker(colour, 0.25)]);
      for (const x of [-180, 0, 180]) {
        starsThrough(b, arch(x, 30, 100, 190), x, -60, 90);
        b.ink(`M${x}-160V30M${x - 50}-70h100`, 2, BRASS);
      }
      b.bit(slab(-320, 44, 640, 54), darker(WOOD, 0.3));
      for (const x of [-104, 76]) b.tube(x, -200, 28, 298, darker(CREAM, 0.15));
      b.twice(() => {
        b.part('M190-200Q200-80 268-20 250 40 256 110H320V-200Z', colour, 10);
        b.ink('M226-190Q232-90 276-24M262-190Q262-100 284-26', 2, darker(colour, 0.5));
        b.rod('M264-20 310-30', 5, BRASS);
      });
      b.rod('M0-200v56M-60-160Q-50-126 0-144 50-126 60-160M-28-160Q-24-138 0-144 24-138 28-160', 3, BRASS);
      for (const x of [-60, -28, 28, 60]) b.lamp(x, -166, 5);
      b.glow(0, -60, 200, LAMP, 0.25, 1.3);
    });
  },
};

export const ward: Subject = {
  ...INDOORS,
  colour: '#7fb0a8',
  paint(b, colour) {
    cutAway(b, '#93a4ac', () => {
      b.wash(slab(-320, -210, 640, 320), -200, 100, [darker(colour, 0.3), lighter(colour, 0.15)]);
      b.ink(
        repeated(-300, 300, 21, (x) => `M${x}-200V96`) + repeated(-180, 90, 10, (y) => `M-320 ${y}H320`),
        1,
        '#ffffff30',
      );
      b.bit(slab(-320, 0, 640, 12), darker(colour, 0.45), 1);
      b.rod('M-310-150H310', 3, STEEL);
      b.twice(() => {
        b.part('M190-146H270V60q-20 12-40 0t-34 0Z', '#cfe0d8', 8);
        b.ink('M210-144 214 58M230-144V56M250-144V62', 2, '#7f9a96');
      });
      for (const x of [-110, 110]) hangingLamp(b, x, '#e6ffe0');
    });
  },
};

export const study: Subject = {
  ...INDOORS,
  colour: '#4f7a64',
  paint(b, colour) {
    cutAway(b, WOOD, () => {
      b.wash(slab(-320, -210, 640, 320), -200, 100, [darker(colour, 0.5), colour]);
      b.ink(
        repeated(-300, 300, 26, (x) => `M${x}-200V96`),
        8,
        '#ffffff12',
      );
      b.part(slab(-320, 24, 640, 74), darker(WOOD, 0.2));
      b.ink(
        repeated(-170, 110, 5, (x) => slab(x, 38, 58, 46)),
        1.5,
        darker(WOOD, 0.6),
      );
      starsThrough(b, ring(0, -80, 56), 0, -80, 56);
      for (const x of [-272, 180]) {
        b.part(slab(x, -170, 92, 268), darker(WOOD, 0.5), 3);
        for (const y of spread(-122, 86, 5)) {
          for (const at of spread(x + 6, x + 74, 6)) {
            const height = b.any(28, 42);
            b.bit(slab(at, y - height, 12, height, 1), darker(b.pick(COATS), 0.2), 1);
          }
          b.tube(x, y, 92, 6, WOOD);
        }
      }
    });
  },
};
