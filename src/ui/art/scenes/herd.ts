// Whales that both a subject and a prop show.
import type { Brush } from './brush';
import { COLD, CREAM, darker, lighter, SOOT, WHITE } from './colours';
import { repeated, ring, spread } from './outlines';

/** About 520 long, about its middle. */
export function whaleCalf(b: Brush, colour: string): void {
  b.part('M186-40Q170-96 134-118 190-126 212-84 232-122 276-112 246-84 226-30Z', colour, 8);
  const body =
    'M-240 10Q-240-108-110-108H-30Q70-100 130-22 176 6 190-52L228-44Q226 64 110 96-10 136-140 112-240 92-240 10Z';
  b.part(body, colour, 18);
  b.within(body, () => {
    b.bit('M-250 34Q-180 70-110 52 30 108 190 56V150H-250Z', lighter(colour, 0.6), 2);
    b.ink(
      repeated(78, 116, 4, (y) => `M-230 ${y - 14}Q-40 ${y + 34} 160 ${y}`),
      2,
      darker(colour, 0.1),
    );
  });
  for (const x of spread(-170, 120, 12)) b.lamp(x, b.any(-76, -36) + Math.max(0, x) / 2, b.any(1.5, 3), COLD);
  b.part('M-30 60Q-10 150 70 160 50 110 40 66Z', darker(colour, 0.1), 8);
  b.ball(-124, 6, 27, CREAM);
  b.ball(-130, 5, 18, SOOT);
  b.flat(ring(-136, -3, 5), WHITE);
  b.ink('M-152-32q28-2 54 20', 3);
}

/** A grown one, a long way off: a shape and its lights. About 200 long. */
export function distantWhale(b: Brush, colour: string): void {
  b.flat(
    'M-100 6Q-100-24-60-24H0Q34-22 54-6 72 2 76-18 70-38 58-45 78-47 85-31 92-45 108-42 96-31 90-12 86 22 48 32 20 40 0 41L16 58Q-8 54-18 42-100 44-100 6Z',
    colour,
  );
  b.flat('M-99 14Q-60 26-40 18 10 36 66 24 10 48-40 40-92 36-99 14Z', lighter(colour, 0.18));
  for (const x of spread(-70, 46, 6)) b.lamp(x, b.any(-12, 8), 1.5, COLD);
}
