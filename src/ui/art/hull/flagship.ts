// Tarn's flagship from outside, bow to the left. Its plates, guns and windows are small, which is what makes it large.
import type { Corner } from '../../render/geometry';
import { INK } from '../../render/pen/shapes';
import type { Brush } from '../scenes/brush';
import { CREAM, LAMP, mixed } from '../scenes/colours';
import { repeated, ring, slab, spread } from '../scenes/outlines';

const METAL = { lit: '#a08480', middle: '#66494f', shaded: '#2a1e2a' };
const RED = '#ff4a3c';
/** Plating is painted this much smaller than on other ships. */
const FINE = 0.5;

/** Each is one side, from bow to stern, as x and y by turns. */
const BODY = [-500, 30, -486, 128, -446, 158, -408, 150, -396, 62, -340, 50, -270, 92, -170, 100, -140, 132, 300, 132, 380, 112, 440, 84]; // prettier-ignore
const DECKS = [
  [-470, 14, -330, 24, -250, 54, -120, 62, 340, 62, 420, 40],
  [-300, 10, -200, 28, 120, 28, 160, 44, 310, 44, 360, 18],
];
const LIVERY = 'M-488 32-476 121-444 145-419 139-407 54-338 39-268 81-166 89-135 121H298L376 101';
/** Where each begins, and how far it stands out. */
const BLADES: Corner[] = [
  [-130, 62],
  [90, 92],
  [230, 118],
];
const TURRETS = [-236, -180, -100, 120, 185, 250, 315];

export const FLAGSHIP_OUTLINE = mirrored(BODY);

export function paintFlagship(b: Brush): void {
  b.pen.lineJoin = 'round';
  onEachSide(b, () => {
    for (const [x, reach] of BLADES) {
      const blade = `M${x} 120L${x + 170} ${130 + reach}L${x + 100} 110Z`;
      b.wash(blade, 110, 240, [METAL.shaded, METAL.middle, METAL.lit]);
      b.ink(blade, 2.5);
      b.ink(`M${x + 42} 136L${x + 152} ${120 + reach}`, 3, RED);
    }
    for (const y of [22, 62]) b.tube(430, y - 17, 62, 34, METAL.middle, 5);
  });
  plate(b, FLAGSHIP_OUTLINE, METAL.middle, 160);
  onEachSide(b, () => {
    b.ink(LIVERY, 3.5, RED);
    for (const x of spread(-120, 330, 64)) for (const y of [106, 112]) porthole(b, x, y);
    for (const y of spread(40, 124, 13)) for (const x of [-456, -448, -440]) porthole(b, x, y);
  });
  DECKS.forEach((side, level) => {
    b.at(3, 8, 1, 0, () => b.flat(mirrored(side), '#00000066'));
    plate(b, mirrored(side), mixed(METAL.middle, METAL.lit, 0.2 + level * 0.2), 64 - level * 18);
  });
  b.flat(slab(-280, -3, 480, 6, 3), '#160f18');
  for (const x of spread(-274, 190, 52)) b.flat(slab(x, -1, 5, 2, 0), b.pick([RED, INK]));
  onEachSide(b, () => {
    b.flat(
      repeated(322, 394, 10, (x) => slab(x, 28, 4, 16, 1)),
      '#00000088',
    );
    for (const x of TURRETS) b.at(x, x < -150 ? 70 : 83, 1, b.any(-0.9, 0.2), () => turret(b));
    b.part('M236 20Q226 62 168 56 206 46 212 12Z', CREAM, 3);
  });
  b.ball(240, 0, 33, METAL.middle);
  b.bit(ring(240, 0, 23), '#1a0a10');
  b.ink(ring(240, 0, 22), 2, RED);
  b.ball(240, 0, 11, RED);
  b.glow(240, 0, 44, RED, 0.6);
  b.pane('M-492-9-462-17V17L-492 9Z', -17, 17, RED);
}

function plate(b: Brush, outline: string, colour: string, reach: number): void {
  b.wash(outline, -reach, reach, [mixed(colour, METAL.lit, 0.8), colour, METAL.shaded]);
  b.within(outline, () => {
    for (const x of [-336, 0, 336]) b.at(x, 0, FINE, 0, () => b.panels(-reach / FINE, reach / FINE));
    b.ink(outline, 7, '#ffffff30');
  });
  b.ink(outline, 2.5);
}

function porthole(b: Brush, x: number, y: number): void {
  b.flat(slab(x, y, 3.4, 2.6, 0), b.pick([LAMP, '#00000088', '#00000088']));
}

function turret(b: Brush): void {
  b.flat(ring(2, 3, 16), '#00000055');
  for (const y of [-5.5, 1.5]) b.bit(slab(-38, y, 32, 4, 1), METAL.lit, 1.2);
  b.part('M-13-8-6-12H9L14-6V6L9 12H-6L-13 8Z', mixed(METAL.lit, METAL.middle, 0.45), 3);
  b.flat(ring(3, 0, 2.5), b.pick([RED, INK]));
}

function onEachSide(b: Brush, paint: () => void): void {
  paint();
  b.pen.scale(1, -1);
  paint();
  b.pen.scale(1, -1);
}

function mirrored(side: number[]): string {
  const corners = side.flatMap((x, index): Corner[] => (index % 2 ? [] : [[x, side[index + 1] ?? 0]]));
  return `M${[...corners, ...corners.map(([x, y]) => [x, -y]).toReversed()].join(' ')}Z`;
}
