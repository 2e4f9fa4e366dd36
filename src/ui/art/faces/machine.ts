import { PALETTE } from '../../theme/palette';
import { type Brush, darker, lighter, ring, STEEL } from './brush';
import { type BustPainter, lidOver, mouthLine, openMouth, type Sitter } from './sitter';

type Part = (brush: Brush, sitter: Sitter) => void;

const GLASS = '#101827';
const IRON = '#54657c';
const HEADS = [
  'M30 40Q30 17 50 17T70 40V60L63 69H37L30 60Z',
  'M30 27Q30 20 37 20H63Q70 20 70 27V65Q70 69 66 69H34Q30 69 30 65Z',
  'M26 23H74L70 52 62 70H38L30 52Z',
  ring(50, 44, 23, 25),
  'M37 19H63L72 34V56L62 70H38L28 56V34Z',
];

function lens(brush: Brush, { skin, hair, expression }: Sitter, x: number, radius: number): void {
  const glass = ring(x, 43.5, radius - 1.7);
  brush.patch(ring(x, 43.5, radius), lighter(skin, 0.3));
  brush.patch(glass, GLASS);
  brush.fill(ring(x, 43.5, radius * 0.52), hair);
  brush.fill(ring(x, 43.5, radius * 0.2), '#ffffff');
  brush.glow(x, 43.5, radius * 1.6, hair, 0.5);
  const shutter = x === 50 ? { ...expression, frown: 0 } : expression;
  brush.within(glass, () =>
    brush.both((side) => {
      if (x === 50 || side < 0) brush.patch(lidOver(shutter, 45 - radius, 42 + radius), IRON);
    }),
  );
}

const EYES: Part[] = [
  (brush, sitter) => brush.both(() => lens(brush, sitter, 41, 7.2)),
  (brush, sitter) => {
    brush.patch('M41 35H59Q67 35 67 43.5T59 52H41Q33 52 33 43.5T41 35Z', GLASS);
    brush.both((side) => lens(brush, sitter, side < 0 ? 42 : 40.5, side < 0 ? 8 : 5));
  },
  (brush, sitter) => lens(brush, sitter, 50, 11),
  (brush, { hair, expression }) => {
    brush.patch('M35 34H65Q67 34 67 36V50Q67 52 65 52H35Q33 52 33 50V36Q33 34 35 34Z', GLASS);
    brush.both(() => {
      brush.fill('M38.5 39H45.5V48H38.5Z', lighter(hair, 0.3));
      brush.within('M37 37H47V49H37Z', () => brush.fill(lidOver(expression, 39, 48), GLASS));
      brush.glow(42, 44, 10, hair, 0.5);
    });
    brush.line('M34 38H66M34 41H66M34 44H66M34 47H66', '#00000040', 0.5);
  },
  (brush, { hair, expression: { frown } }) => {
    const slit = `M34 ${43 - frown * 2} 50 ${44 + frown * 2} 66 ${43 - frown * 2}`;
    brush.wire(slit, GLASS, 8);
    brush.line(slit, hair, 2.2);
    brush.both(() => brush.patch(ring(42, 43.5, 2.4), '#ffffff'));
    brush.both(() => brush.glow(42, 43.5, 10, hair, 0.6));
  },
];

const MOUTHS: Part[] = [
  (brush, { hair, expression: { smile, isOpen } }) => {
    brush.patch('M39 57H61V66H39Z', GLASS);
    const bars = [-3, -2, -1, 0, 1, 2, 3].map((at) => {
      const tall = (isOpen ? 4.4 : 2.2) - Math.abs(at) * 0.5;
      return `M${50 + at * 2.8} ${61.5 + smile * (1.2 - at * at * 0.3) - tall / 2}v${tall}`;
    });
    brush.line(bars.join(''), hair, 1.6);
  },
  (brush, { skin }) => {
    brush.solid('M34 56H66V67L60 73H40L34 67Z', darker(skin, 0.18), 3);
    brush.line('M41 60V67M45.5 60V69M50 60V69M54.5 60V69M59 60V67', GLASS, 1.8);
  },
  (brush, { hair, expression }) => {
    if (expression.isOpen) brush.patch(openMouth(expression, 60, 8), hair);
    else brush.wire(mouthLine(expression, 60.5, 8), hair, 1.4);
  },
];

const TOPS: Part[] = [
  (brush) => {
    brush.wire('M59 24 63 10', STEEL, 1);
    brush.patch(ring(63, 10, 2.6), PALETTE.harm);
    brush.glow(63, 10, 8, PALETTE.harm, 0.7);
  },
  (brush, { skin }) => {
    brush.wire('M50 24V11', STEEL, 2.4);
    brush.both(() => brush.wire(ring(45, 10, 3.6), lighter(skin), 2));
  },
  (brush, { skin }) => {
    brush.solid('M36 26 35 12H43L42 26Z', IRON);
    brush.patch('M33.5 9.5H44.5V13H33.5Z', skin);
    brush.fill(ring(43, 5.5, 3, 2.2) + ring(50, 3.5, 3.6, 2.6), '#dfe5ee88');
  },
  (brush, { hair }) => {
    for (const x of [41, 50, 59]) {
      brush.patch(`M${x - 3} 26V13Q${x} 7 ${x + 3} 13V26Z`, `${lighter(hair)}99`);
      brush.line(`M${x} 22V14`, '#ffffff', 1);
    }
  },
  (brush) => brush.wire('M36 26V14Q36 11 40 11H60Q64 11 64 14V26', STEEL, 2),
];

const EARS = ['M24 37H33V54H24Z', ring(28, 45, 6, 8), 'M31 52 23 46 20 24 31 36Z'];

export const machine: BustPainter = (brush, sitter) => {
  const { dice, skin, suit, hasHat } = sitter;
  const [head, top, ear] = [dice.pick(HEADS), dice.pick(TOPS), dice.pick(EARS)];
  for (const y of [78, 74, 70, 66]) brush.solid(`M42 ${y}H58V${y + 4}H42Z`, '#7c8ca3', 4);
  sitter.clothe();
  if (!hasHat) top(brush, sitter);
  brush.both(() => {
    brush.solid(ear, darker(skin, 0.3), 1);
    brush.line('M25.5 42H30M25.5 45.5H30', '#00000077', 0.7);
  });
  brush.solid(head, skin, 5);
  brush.within(head, () => {
    brush.patch(
      dice.pick(['M46 10H54V31H46Z', 'M20 26H80V30H20Z', 'M56 10H80V31H56Z']),
      dice.pick([darker(suit, 0.2), darker(skin, 0.25)]),
    );
    brush.line('M20 31H80M20 54.5H80', '#00000055', 0.7);
    brush.line('M35 29Q37 24.5 43 24', '#ffffff99', 1.4);
    brush.both(() => brush.line('M33.5 57h.01M33 33.5h.01', '#00000088', 1.6));
  });
  dice.pick(MOUTHS)(brush, sitter);
  dice.pick(EYES)(brush, sitter);
  const { frown, isWry } = sitter.expression;
  if (Math.abs(frown) < 0.3) return;
  brush.both((side) =>
    brush.at(41, isWry && side > 0 ? 31 : 33.5, frown * 0.36, () => brush.wire('M-6 0H5', IRON, 1.8)),
  );
};
