// What is fixed to a wall or strung from the eaves.
import { type Dressing, onWall, over } from '../anchors';
import type { Brush } from '../brush';
import {
  ALARM,
  BLUE,
  BRASS,
  COLD,
  CREAM,
  darker,
  FIRE,
  GREEN,
  IRON,
  LAMP,
  lighter,
  RED,
  SOOT,
  STEEL,
  WHITE,
  WOOD,
} from '../colours';
import { COATS, head, person } from '../figures';
import { rivets, sparks } from '../fittings';
import { ring, slab, spiked, spread } from '../outlines';

/** A counter under an awning. `ware` paints one thing on a shelf. */
const stallOf = (ware: (brush: Brush, x: number, y: number) => void) =>
  onWall(256, 120, (b, { colour, keeper }) => {
    const opening = slab(-108, -40, 216, 84);
    b.part(slab(-114, -46, 228, 92, 6), '#4a2c1a', 2);
    b.wash(opening, -40, 44, ['#8a3f18', '#f2a845', '#ffe2a0']);
    b.within(opening, () =>
      keeper ? b.at(-104, -30, 0.76, 0, keeper) : b.at(-62, 82, 1.05, 0, () => person(b, BLUE)),
    );
    for (const y of [8, 42]) {
      b.rod(`M-16 ${y}H106`, 3, '#5b3118');
      for (const x of spread(0, 90, 4)) ware(b, x, y);
    }
    b.glow(10, 16, 70, '#ff9d3c', 0.22, 2);
    b.tube(-124, 42, 248, 10, '#c98f50', 3);
    spread(-128, 104.7, 11).forEach((x, index) => {
      const cloth = index % 2 ? CREAM : colour;
      const stripe = `M${x * 0.9}-66h21L${x + 23.3}-40v4a11.6 9 0 0 1-23.3 0v-4Z`;
      b.wash(stripe, -66, -28, [darker(cloth, 0.3), cloth, cloth, darker(cloth, 0.2)]);
      b.ink(stripe, 1.3);
    });
  });

export const stall = stallOf((b, x, y) => {
  const colour = b.pick([...COATS, STEEL]);
  const kind = b.pick(['tin', 'cog', 'flask']);
  if (kind === 'tin') b.tube(x - 9, y - 24, 18, 22, colour);
  if (kind === 'cog') b.bit(spiked(x, y - 14, 13, 9, 8) + ring(x, y - 14, 4), STEEL, 1.2);
  if (kind === 'flask') b.bit(`M${x - 11} ${y - 2}l8-15v-10h6v10l8 15Z`, colour, 1.2);
});

export const pieStall = stallOf((b, x, y) => {
  b.bit(`M${x - 11} ${y - 9}h22l-3 7h-16Z`, '#aab8c9', 1);
  b.bit(`M${x - 12} ${y - 9}q12-15 24 0Z`, '#d98f3c', 1);
});

export const shelves = onWall(200, 96, (b) => {
  b.part(slab(-98, -48, 196, 96, 5), WOOD, 3);
  b.bit(slab(-90, -41, 180, 82), '#3a2216');
  for (const y of [-2, 41]) {
    for (const x of spread(-88, 76, 15)) {
      const height = b.any(24, 36);
      b.bit(slab(x, y - height, 11.5, height, 1), b.pick(COATS), 1);
      b.ink(`M${x + 3} ${y - height + 7}h5`, 2, BRASS);
    }
    b.rod(`M-90 ${y}H90`, 3, WOOD);
  }
  b.glow(0, 0, 70, LAMP, 0.2, 1.6);
});

export const passengers = onWall(230, 70, (b) => {
  for (const x of [-78, 0, 78]) {
    const glass = slab(x - 34, -28, 68, 56, 12);
    b.pane(glass, -28, 28);
    b.within(glass, () => {
      for (const [aside, y] of [
        [0, -8],
        [-17, 8],
        [17, 9],
      ] as const) {
        b.bit(ring(x + aside, y + 28, 17), b.pick(COATS));
        head(b, x + aside, y);
      }
    });
    b.rod(glass, 3, BRASS);
  }
});

export const cross = onWall(84, 84, (b) => {
  b.part(ring(0, 0, 40), '#2f9d6a', 4);
  b.bit('M-9-28H9V-9H28V9H9V28H-9V9H-28V-9H-9Z', WHITE);
  b.glow(0, 0, 60, '#7cf0a8', 0.3);
});

export const skull = onWall(100, 80, (b) => {
  b.rod('M-40-26 40 30M40-26-40 30', 7, CREAM);
  b.part('M-15 28V16C-42 4-30-36 0-36S42 4 15 16V28Z', WHITE, 4);
  b.flat(`${ring(-11, -6, 8)}${ring(11, -6, 8)}M0 4l5 9H-5Z`, SOOT);
  b.ink('M-7 19v9M0 19v9M7 19v9', 1.5);
});

export const crest = onWall(90, 96, (b) => {
  const shield = 'M-36-34H36V4Q32 34 0 46-32 34-36 4Z';
  b.part(shield, BLUE);
  b.within(shield, () => b.flat('M0-40H40V4H-40V50H0Z', RED));
  b.rod(shield, 3, BRASS);
  b.bit(`${spiked(0, 2, 19, 8, 5)}M-20-36-25-54-10-45 0-58 10-45 25-54 20-36Z`, BRASS);
});

export const wreath = onWall(90, 90, (b) => {
  for (const angle of spread(0, 6, 16))
    b.at(0, 0, 1, angle, () => b.bit('M-14-30Q0-48 16-34 2-18-14-30Z', b.pick([GREEN, darker(GREEN)]), 1));
  for (const angle of spread(0.6, 5.7, 5)) b.at(0, 0, 1, angle, () => b.bit(spiked(0, 32, 7, 4, 5), WHITE, 0.8));
  b.bit('M0 30-20 20V40ZM0 30 20 20V40ZM0 30-12 56H-2L0 44 2 56H12Z', '#7d55a8');
});

export const clock = onWall(90, 90, (b) => {
  b.ball(0, 0, 42, BRASS);
  b.pane(ring(0, 0, 34), -34, 34, CREAM);
  for (const angle of spread(0, 5.76, 12)) b.at(0, 0, 1, angle, () => b.ink('M0-30v5', 1.8));
  b.ink('M-9-24 0 0 2-18', 3);
});

export const chart = onWall(160, 110, (b) => {
  b.part('M-76-50 74-54 78 50-72 54Z', '#e6d2a0', 4);
  b.bit('M-60-20Q-40-48-14-30T-20 16Q-50 36-60-20ZM16 6Q30-34 58-16T50 38Q20 44 16 6Z', '#9ab070', 1);
  b.ink('M-40-8Q0-46 38 4m-14-4 14 4 0-15M-30 30Q0 46 22 26', 3, RED);
  for (const x of [-66, 66]) b.ball(x, -44, 4, RED);
});

export const patches = onWall(150, 70, (b) => {
  for (const [x, y, colour] of [
    [-44, -8, STEEL],
    [6, 12, '#a8604a'],
    [48, -10, '#6f8a6a'],
  ] as const)
    b.at(x, y, 1, b.any(-0.25, 0.25), () => {
      b.part(slab(-26, -18, 52, 36), colour, 3);
      for (const row of [-12, 12]) rivets(b, -20, 20, row);
    });
});

export const breach = onWall(130, 130, (b) => {
  b.ball(0, 0, 62, STEEL);
  b.part(ring(0, 0, 50), IRON);
  b.ink('M26 28A38 38 0 1 1 30-24', 9, `${FIRE}aa`);
  b.ink('M26 28A38 38 0 1 1 30-24', 3, '#fff3c9');
  b.at(-34, 4, 1, -0.3, () => {
    b.part(slab(-36, -14, 46, 28), WHITE, 2);
    b.ink('M-28-4H2M-22 4H-4', 1.5, '#7d55a8');
  });
  sparks(b, 30, -24, 44);
});

/** Hangs things along a cord, in two swags. */
function strung(b: Brush, { eaves: [from, to, y] }: Dressing, gap: number, hang: (index: number) => void): void {
  const half = (to - from) / 2;
  b.rod(`M${from} ${y}${`q${half / 2} 48 ${half} 0`.repeat(2)}`, 1, CREAM);
  const count = Math.round(half / gap);
  for (let index = 0; index < count * 2; index++) {
    const share = ((index % count) + 0.5) / count;
    const x = from + ((index + 0.5) / count) * half;
    b.at(x, y + 96 * share * (1 - share), 1, ((0.5 - share) * 150) / half, () => hang(index));
  }
}

export const lanterns = over((b, dressing) =>
  strung(b, dressing, 26, () => b.lamp(0, 6, 5, b.pick([LAMP, '#7cf0a8', ALARM, COLD]))),
);

export const bunting = over((b, dressing) =>
  strung(b, dressing, 27, (index) => b.bit('M-11 0H11L0 27Z', [RED, CREAM, BLUE, BRASS][index % 4] ?? RED, 1.2)),
);

const LAUNDRY = [
  'M-10 0H10L22 10 16 17 11 13V36H-11V13L-16 17-22 10Z',
  'M-12 0H12L15 44H4L0 14-4 44H-15Z',
  'M-5 0H5V20L14 26 9 32-5 24Z',
];

export const washing = over((b, dressing) =>
  strung(b, dressing, 48, () => b.part(b.pick(LAUNDRY), lighter(b.pick([...COATS, WHITE]), 0.3), 3)),
);

export const chains = over((b, dressing) =>
  strung(b, dressing, 19, (index) => b.rod(index % 2 ? 'M-12 0H12' : ring(0, 0, 13, 7), 4, '#aab8c9')),
);
