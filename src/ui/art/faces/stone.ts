import { range } from '../../../kernel/lists';
import { INK } from '../../render/pen/shapes';
import { anyBetween } from '../../render/scatter';
import { type Brush, darker, GOLD, lighter, ring } from './brush';
import type { BustPainter, Sitter } from './sitter';

const HEADS = [
  'M28 30 38 17 58 15 71 27 74 50 69 70 58 77H41L30 70 26 50Z',
  'M27 20 44 17 48 21 53 16 73 19 72 48 70 72 58 77H41L29 72Z',
  'M32 31 43 13 52 9 68 29 77 58 70 73 58 77H41L28 73 23 58Z',
  'M24 38Q26 18 50 17T76 38L73 60 62 75H38L27 60Z',
  'M26 26 40 23 62 11 72 20 75 44 68 70 58 77H41L31 70Z',
];
const JAWS = [
  'M31 63 40 61 50 62.5 61 60.5 69 63 67 73 58 79H41L33 73Z',
  'M27 60 35 62H65L73 60 72 75 62 81H38L28 75Z',
  'M35 62H65L62 74 56 78 53 86 48 79 44 83 38 73Z',
];
const NOSES = ['M47 42H53L57 56H43Z', 'M46 43H54V56H46Z', 'M48 43H52L58 52 54 56H46L42 52Z'];
const CRACKS = ['M57 20 53 25 57 29 55 33', 'M31 50 36 54 34 58 38 61', 'M68 50 63 53 65 58M40 22 43 27 41 32'];
/** Where each stands, its height and its lean. */
const CRYSTALS = [
  [
    [60, 17, 0.25],
    [67, 12, 0.75],
  ],
  [
    [36, 13, -0.6],
    [48, 19, 0],
    [62, 14, 0.5],
  ],
  [
    [33, 18, -0.6],
    [67, 18, 0.6],
  ],
] as const;

const GROWTHS: ((brush: Brush, sitter: Sitter) => void)[] = [
  ...CRYSTALS.map((crystals) => (brush: Brush, { hair }: Sitter) => {
    for (const [x, tall, lean] of crystals)
      brush.at(x, 24, lean, () => brush.solid(`M-3 2V${4 - tall}L0 ${-tall} 3 ${4 - tall}V2Z`, hair, 3));
  }),
  (brush) => {
    brush.solid(
      'M26 31Q24 21 33 19 36 11 46 13 54 8 61 14 72 14 73 26 68 31 64 25 59 31 54 25 48 30 43 25 39 33 34 27 31 35 26 31Z',
      '#6f9a4a',
    );
    brush.line('M35 21h.01M45 18h.01M56 17h.01M64 20h.01', '#f4f0b0', 1.8);
  },
  (brush, { skin }) => {
    brush.solid(ring(50, 17, 13, 5), darker(skin, 0.15));
    brush.solid(ring(52, 10, 8, 3.8), lighter(skin, 0.25));
    brush.solid(ring(50, 4.6, 4, 2.6), skin, 1);
  },
  (brush, { hair }) => brush.line('M50 22V31M45 24 50 28 55 24M31 54 36 58M69 54 64 58', hair, 1.4),
];

export const stone: BustPainter = (brush, sitter) => {
  const { dice, skin, hair, suit, expression } = sitter;
  const { frown, smile, lids, isOpen } = expression;
  const head = dice.pick(HEADS);
  brush.solid('M0 104 3 78 18 65 38 62H62L83 65 97 79 100 104Z', darker(skin, 0.2), 5);
  if (sitter.isInUniform) {
    brush.solid('M18 104 64 68 78 74 40 104Z', darker(suit, 0.2), 1);
    brush.patch('M47 85 53 88 52 95 45 96 42 90Z', GOLD);
  } else sitter.clothe();
  brush.both(() => {
    brush.solid('M-1 92 2 76 16 65 27 70 25 86 12 95Z', skin);
    brush.fill('M3 76 16 66 26 70 15 78Z', '#ffffff2c');
    if (sitter.isInUniform) brush.patch('M0 84 13 86 26 77 25.3 83 13 92-.6 89Z', suit);
  });
  brush.solid(head, skin, 5);
  brush.within(head, () => {
    brush.fill('M20 32 38 5H60L52 27 36 31Z', '#ffffff30');
    brush.both(() => brush.fill('M22 50 41 52 34 60Z', '#00000030'));
    for (const _ of range(26))
      brush.fill(ring(anyBetween(dice, 26, 74), anyBetween(dice, 16, 74), anyBetween(dice, 0.3, 0.8)), '#00000030');
    brush.line(dice.pick(CRACKS), darker(skin, 0.7), 0.8);
  });
  const eye = dice.pick(['M36 43H45L44 48H38Z', ring(41, 45.6, 2.7), 'M35 45.5 40.5 42 46 45.5 40.5 49Z']);
  const [outer, inner] = [40 - frown * 1.5 + lids * 3, 40.5 + frown * 3 + lids * 3];
  const thick = dice.pick([6, 8, 10]);
  brush.both(() => {
    brush.fill('M31 38H50V50L35 51Z', '#1d1519');
    brush.fill(eye, lighter(hair, 0.55));
    brush.glow(41, 45.5, 9, hair, 0.7);
    const brow = `M26 ${outer - 4} 32 ${outer - thick} 50 ${inner - thick + 1}V${inner}L29 ${outer + 1}Z`;
    brush.solid(brow, lighter(skin, 0.18), 1.5);
  });
  brush.solid(dice.pick(NOSES), lighter(skin, 0.1), 3);
  if (isOpen) brush.patch('M36 59.5H64V67H36Z', darker(hair, 0.55));
  const [jaw, hasTusks] = [dice.pick(JAWS), dice.chance(35)];
  brush.at(0, isOpen ? 3 : 0, 0, () => {
    brush.solid(jaw, skin, 3);
    brush.line(`M35 ${62 - smile * 3.5} 41 62H59L65 ${62 - smile * 3.5}`, INK, 1.7);
    if (hasTusks) brush.both(() => brush.solid('M37 64 38.5 56 42.5 64Z', lighter(hair, 0.5), 1));
  });
  if (!sitter.hasHat) dice.pick(GROWTHS)(brush, sitter);
};
