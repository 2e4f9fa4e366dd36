import { range } from '../../../kernel/lists';
import { INK } from '../../render/pen/shapes';
import { type Brush, darker, lighter, ring } from './brush';
import { type BustPainter, lidOver, mouthLine, openMouth } from './sitter';

const HEADS = [
  'M50 21Q64 20 73 29 74 46 61 56L55 66H45L39 56Q26 46 27 29 36 20 50 21Z',
  'M50 19Q71 19 71 42 71 56 59 66H41Q29 56 29 42 29 19 50 19Z',
  'M50 25 72 22Q80 30 73 42L58 58 54 68H46L42 58 27 42Q20 30 28 22Z',
  'M50 14Q66 17 68 38 69 54 57 68H43Q31 54 32 38 34 17 50 14Z',
];
/** With the heights of its top and bottom, and the place of its pupil. */
const EYES = [
  { outline: 'M27 28Q39 28 43 42 44 50 36 50 23 46 24 33Z', top: 28, bottom: 50, x: 36, y: 41 },
  { outline: ring(36, 41, 9, 10), top: 31, bottom: 51, x: 38, y: 42 },
  { outline: 'M25 33Q40 32 46 48 29 52 25 33Z', top: 33, bottom: 49, x: 37, y: 43 },
  { outline: ring(39, 44, 6.5), top: 37.5, bottom: 50.5, x: 40, y: 44.5 },
];
const MANDIBLES = [
  'M41 57Q34 68 47 75 43 68 47 62Z',
  'M40 55Q26 64 38 79L39 72 43 74 41 68 46 62Z',
  'M42 60Q40 68 46 70L47 63Z',
];
const CRESTS = [
  '',
  'M43 26Q44 12 52 3 51 14 57 26Z',
  'M34 28 32 13 43 21 50 9 57 21 68 13 66 28Z',
  'M50 60 20 52 24 44 15 35 24 30 22 17 35 18 40 8 50 14 60 8 65 18 78 17 76 30 85 35 76 44 80 52Z',
];
const MARKINGS = [
  'M44 20H56L53 40 50 45 47 40Z',
  'M40 24 50 30 60 24V28L50 34 40 28ZM45 34 50 38 55 34V38L50 42 45 38Z',
  ring(50, 28, 2.4) + ring(45.5, 33, 1.7) + ring(54.5, 33, 1.7),
];

const FEELERS: ((brush: Brush, shell: string, tip: string) => void)[] = [
  (brush, shell, tip) => {
    brush.wire('M44 26Q38 2 19 11', shell, 1.3);
    brush.patch(ring(19, 11, 2.2), tip);
  },
  (brush, shell) => brush.wire('M44 26 36 9 22 14 17 24', darker(shell, 0.2), 1.5),
  (brush, shell, tip) => {
    brush.solid('M44 25Q26 24 22 4 42 6 44 25Z', lighter(tip, 0.5), 1);
    brush.line('M44 25 24 6M38 19 30 19M34 15 26 14M38 19 39 13M33 14 33 8', darker(shell, 0.6), 0.6);
  },
  (brush, shell) => brush.wire('M45 26Q44 7 34 7 27 8 29 14 32 17 35 13', shell, 1.3),
];

export const insect: BustPainter = (brush, { dice, skin, hair, expression, hasHat, clothe }) => {
  const [head, eye, feeler] = [dice.pick(HEADS), dice.pick(EYES), dice.pick(FEELERS)];
  const [mandible, crest, hasWings] = [dice.pick(MANDIBLES), dice.pick(CRESTS), dice.chance(40)];
  brush.both(() => {
    if (hasWings) {
      brush.patch('M34 80Q6 76 4 48 26 54 34 80Z', `${lighter(hair, 0.6)}77`);
      brush.line('M32 78 8 53M22 67 11 65M22 67 20 58', '#ffffff88', 0.5);
    } else brush.solid('M22 84 9 60 33 77Z', darker(skin, 0.2), 1);
  });
  if (!hasHat) brush.solid(crest, darker(hair, 0.25));
  brush.both(() => feeler(brush, skin, hair));
  for (const y of [74, 68, 62]) brush.solid(`M42 ${y}H58L57 ${y + 6}Q50 ${y + 11} 43 ${y + 6}Z`, darker(skin, 0.2));
  clothe();
  brush.both(() => brush.solid(mandible, '#efe3b8', 1));
  brush.solid(head, skin, 4);
  brush.within(head, () => brush.patch(dice.pick(MARKINGS), dice.pick([lighter(skin, 0.4), darker(skin, 0.4), hair])));
  brush.both((side) => {
    const { outline, top, bottom, x, y } = eye;
    brush.fill(outline, brush.fade(top, bottom, lighter(hair, 0.4), hair, darker(hair, 0.55)));
    brush.within(outline, () => {
      const facets = range(72).map((at) => [at % 8, Math.floor(at / 8)] as const);
      brush.line(
        facets.map(([i, j]) => ring(23 + i * 3 + (j % 2) * 1.5, 28 + j * 2.7, 1.4)).join(''),
        '#00000030',
        0.35,
      );
      brush.fill(ring(x, y, 1.9, 3.2), INK);
      brush.fill(ring(x + side * 3, y - 3, 1.7, 1.2), '#ffffffd0');
      brush.patch(lidOver(expression, top, bottom), darker(skin, 0.12));
    });
    brush.line(outline);
    brush.line('M48 50 48.4 51.6', darker(skin, 0.7));
  });
  if (expression.isOpen) brush.patch(openMouth(expression, 57.5, 5.5), '#3a1424');
  else brush.line(mouthLine(expression, 57, 5.5), darker(skin, 0.8), 1.1);
  brush.line('M48 63V65.5M52 63V65.5', darker(skin, 0.6), 0.7);
};
