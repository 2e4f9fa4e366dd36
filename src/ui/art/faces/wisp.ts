import { range } from '../../../kernel/lists';
import { anyBetween } from '../../render/scatter';
import { darker, lighter, ring } from './brush';
import { type BustPainter, lidOver, mouthLine, openMouth } from './sitter';

const CORE = '#fbffff';
const FLAMES = [
  'M50 72C30 68 25 50 30 37 32 30 28 26 27 20 34 23 37 27 38 29 37 17 48 14 50 2 62 12 60 20 60 26 65 23 68 19 69 13 76 26 70 32 71 40 74 54 68 68 50 72Z',
  'M50 72C28 70 25 48 34 34 42 22 52 18 46 2 62 10 72 30 72 48 72 62 64 71 50 72Z',
  'M50 72C32 70 26 56 27 44 20 34 22 18 30 7 31 20 38 25 43 26 45 20 48 17 50 13 52 17 55 20 57 26 62 25 69 20 70 7 78 18 80 34 73 44 74 56 68 70 50 72Z',
  'M50 72C30 70 25 52 29 38 34 18 56 12 78 7 72 14 68 17 67 21 73 21 79 19 85 18 81 28 74 31 72 35 76 36 80 35 83 35 79 42 73 45 72 50 71 64 62 71 50 72Z',
  'M50 71C38 71 31 65 28 58L17 55 25 48 15 37 27 35 22 20 36 24 38 9 47 19 55 4 59 20 72 13 70 29 84 29 75 41 85 49 73 56C70 65 62 71 50 71Z',
];
const EYES = [
  ring(42, 46, 3.3, 4.8),
  'M36 43.5Q43 40 46.5 48 38 52 36 43.5Z',
  ring(41.5, 46.5, 4.2),
  'M42 40.5 46 46 42 51.5 38 46Z',
];
const SHOULDERS = 'M6 104Q8 88 15 80L13 69 24 79Q40 76 43 66H57Q60 76 76 79L88 68 85 81Q93 90 94 104Z';
const SIGNS = [
  '',
  'M50 31 52.4 35.5 50 40 47.6 35.5Z',
  ring(45, 37, 1) + ring(50, 35, 1.3) + ring(55, 37, 1),
  'M46 33Q50 43 54 33 50 37 46 33Z',
];

export const wisp: BustPainter = (brush, { dice, skin, hair, suit, expression, isInUniform, hasHat, clothe }) => {
  const [flame, eye, facing] = [dice.pick(FLAMES), dice.pick(EYES), dice.pick([1, -1])];
  const ink = darker(hair, 0.5);
  brush.glow(50, 48, 54, skin, 0.4);
  brush.fill(SHOULDERS, brush.fade(66, 104, `${skin}dd`, `${hair}77`));
  brush.both(() => brush.line('M24 102Q26 88 38 84', '#ffffff55'));
  if (isInUniform) {
    brush.solid('M31 72Q50 82 69 72L74 80Q50 95 26 80Z', darker(suit, 0.3), 1.5);
    brush.solid('M50 79 55 85 50 93 45 85Z', lighter(suit, 0.2), 1.5);
  } else clothe();
  brush.within(hasHat ? 'M34 24H66L90 44V80H10V44Z' : 'M0 0H100V80H0Z', () =>
    brush.stretched(facing, 1, () => {
      brush.fill(flame, brush.fade(2, 72, hair, skin, skin));
      brush.line(flame, lighter(skin, 0.6), 0.7);
      brush.at(0, 4, 0, () => brush.stretched(0.8, 0.78, () => brush.fill(flame, lighter(skin, 0.5))));
    }),
  );
  brush.fill('M50 67C38 66 34 56 35 46 36 37 44 34 50 25 56 34 64 37 65 46 66 56 62 66 50 67Z', CORE);
  brush.fill(dice.pick(SIGNS), hair);
  brush.both((side) => {
    brush.fill(eye, brush.fade(42, 54, ink, hair));
    brush.fill(ring(42 + side, 45.5, 1.2), '#ffffff');
    brush.within('M35.8 40H47V52H35.8Z', () => brush.fill(lidOver(expression, 41, 51), CORE));
    brush.fill(ring(40, 54.5, 3, 1.6), `${hair}30`);
  });
  if (expression.isOpen) brush.fill(openMouth(expression, 58, 4.2), ink);
  else brush.line(mouthLine(expression, 58, 3.8), ink, 1.1);
  for (const _ of range(8)) {
    const [x, y] = [50 + dice.pick([-1, 1]) * anyBetween(dice, 27, 42), anyBetween(dice, 8, 62)];
    brush.fill(ring(x, y, anyBetween(dice, 0.4, 1)), '#ffffff');
    brush.glow(x, y, 4, skin, 0.7);
  }
};
