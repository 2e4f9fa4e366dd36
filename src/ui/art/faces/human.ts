import { INK } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';
import { type Brush, darker, GOLD, lighter, ring, STEEL } from './brush';
import { BALD, BEARDS, HAIRSTYLES, MOUSTACHES } from './hair';
import { HEADS } from './likenesses';
import { type BustPainter, type Expression, lidOver, mouthLine, openMouth } from './sitter';

const JAWS = [
  ...Object.values(HEADS),
  'M34 36Q34 20 50 20T66 36Q71 52 66 62 60 70 50 70T34 62Q29 52 34 36Z',
  'M32 38Q32 20 50 20T68 38Q67 54 53 69H47Q33 54 32 38Z',
];
const IRISES = ['#4a2c1a', '#4a2c1a', '#2f6f8f', '#3f7a4a', '#8a6a2a', '#5a6678'];
const EYES = [
  'M37.8 44.5Q42 39.2 46.8 44.5 42 47.8 37.8 44.5Z',
  'M38.2 44Q38.6 40.4 42.5 40.4T46.6 44.6Q42 48.8 38.2 44Z',
  'M37.2 43.2Q42.5 39.8 46.8 45 41 47.2 37.2 43.2Z',
] as const;
const NOSES = [
  'M46.8 52.6Q50 55.2 53.2 52.6',
  'M46 50.6Q43.8 53.6 47 53.6 50 55.6 53 53.6 56.2 53.6 54 50.6',
  'M51 44 54 52.5Q52 54.6 48.4 53.6',
  'M48 52.4Q50 54 52 52.4',
  'M47.4 49.5Q45 54.6 50 54.6T52.6 49.5',
] as const;
const UNDER_A_HAT = 'M33 26H67Q80 40 82 100H18Q20 40 33 26Z';
const ANYWHERE = 'M0-10H100V100H0Z';

const MARKS: ((brush: Brush, skin: string) => void)[] = [
  (brush, skin) =>
    brush.both(() => brush.line('M38 50h.01M41 51.5h.01M43.5 49.6h.01M39 53h.01M45.5 51h.01', darker(skin, 0.4), 0.9)),
  (brush) => brush.line('M61 34 58.5 40M57.5 48 56.5 54M55.6 50.6 58.6 51.4', '#8d4a44', 1),
  (brush) => brush.both(() => brush.wire(ring(32, 55, 2.6), GOLD, 1)),
  (brush) => {
    brush.both(() => brush.patch(ring(42, 44, 6), '#cfeaff38'));
    brush.wire(`${ring(42, 44, 6)}${ring(58, 44, 6)}M48 43H52`, GOLD, 0.5);
  },
  (brush) => brush.both(() => brush.line('M33 41.5H48V47Q48 49 46 49H38Q36 49 36 47V41.5M48 43H50', '#1c1826', 1.5)),
  (brush) => {
    brush.wire('M31 50Q33 62 42 62', STEEL, 0.8);
    brush.solid('M27 42Q27 39 31 39H34V52H31Q27 52 27 49Z', '#54657c', 1);
    brush.patch(ring(42.5, 62, 1.8), PALETTE.ours);
  },
  (brush) => {
    brush.line('M34 35 67 47', INK, 1.2);
    brush.solid('M53 41 63 42Q63 49 58 49T53 41Z', '#2a2434', 1);
  },
  (brush) => brush.line('M37 50H43M38 52.5H42M57 50H63M58 52.5H62', '#3a78b8', 1.1),
];

export function paintNeck(brush: Brush, skin: string): void {
  brush.solid('M42.5 60V74L50 82 57.5 74V60Z', skin);
  brush.fill('M43 62H57V72Q50 76 43 70Z', `${darker(skin, 0.45)}88`);
}

export function paintHead(brush: Brush, outline: string, skin: string): void {
  brush.both(() => {
    brush.solid(ring(32.4, 47, 3.2, 5), skin, 1);
    brush.line('M31 45Q30.6 48 32 49.5', darker(skin, 0.4), 0.6);
  });
  brush.solid(outline, skin, 3.6);
  brush.both(() => brush.fill(ring(39.5, 53, 4.2, 2.8), '#e8605a28'));
}

export function paintEyes(brush: Brush, skin: string, mood: Expression, iris = '#4a2c1a', eye: string = EYES[0]): void {
  brush.both((side) => {
    brush.fill(eye, '#ffffff');
    brush.within(eye, () => {
      brush.fill(ring(42.7, 43.9, 2.5), iris);
      brush.fill(ring(42.7, 43.9, 1.25), INK);
      brush.fill(ring(42.7 + side * 0.9, 43.3, 0.65), '#ffffff');
      brush.patch(lidOver(mood, 40.6, 46.5), darker(skin, 0.18));
    });
    brush.line(eye, darker(skin, 0.7), 0.55);
    brush.within('M30 30H50V44.2H30Z', () => brush.line(eye, INK, 1.1));
  });
}

export function paintNose(brush: Brush, skin: string, nose: string = NOSES[0]): void {
  brush.fill('M51 44 54 52.5 50 54Z', `${darker(skin, 0.45)}55`);
  brush.line(nose, darker(skin, 0.5), 0.9);
}

export function paintMouth(brush: Brush, mood: Expression, reach: number, lips?: string): void {
  const outline = mood.isOpen ? openMouth(mood, 59.5, reach + 1.5) : mouthLine(mood, 59.3, reach);
  if (lips) brush.line(outline, lips, mood.isOpen ? 1.9 : 2.4);
  if (mood.isOpen) {
    brush.fill(outline, '#5c1c2a');
    brush.within(outline, () => {
      brush.fill('M40 55H60V59.9H40Z', '#ffffff');
      brush.fill(ring(50, 64.5, 4.5, 2.4), '#e0707a');
    });
  }
  brush.line(outline, '#4a1c20', 1);
}

export function paintBrows(brush: Brush, { frown, isWry }: Expression, colour: string, width: number): void {
  brush.both((side) => {
    const lift = isWry && side > 0 ? 2.4 : 0;
    const [outer, inner] = [38.2 - frown * 1.1 - lift, 37.6 + frown * 2.2 - lift];
    brush.line(
      `M37.4 ${outer}Q41.5 ${(outer + inner) / 2 - 1.8 + Math.abs(frown) * 1.5 - lift / 2} 46.4 ${inner}`,
      colour,
      width,
    );
  });
}

export const human: BustPainter = (brush, sitter) => {
  const { dice, skin, hair, expression, isOld, hasHat, gender } = sitter;
  const drawn = dice.pick(gender === 'woman' ? HAIRSTYLES.filter(({ isShort }) => !isShort) : HAIRSTYLES);
  const { behind = '', over, strands = '', isShort, isShaved } = sitter.isBald ? BALD : drawn;
  const [jaw, wide] = [dice.pick(JAWS), dice.pick([0.94, 1, 1, 1.07])];
  const isWhiskered = gender === 'man' && isShort && dice.chance(55);
  const beard = isWhiskered && dice.chance(65) ? dice.pick(Object.values(BEARDS)) : null;
  const lips = gender === 'woman' && dice.chance(65) ? dice.pick(['#c8505a', '#a83a52', darker(skin, 0.3)]) : undefined;
  const paintHair = (paint: () => void) => brush.within(hasHat ? UNDER_A_HAT : ANYWHERE, paint);

  brush.stretched(wide, 1, () => paintHair(() => brush.solid(behind, darker(hair, 0.12), 3)));
  paintNeck(brush, skin);
  sitter.clothe();
  brush.stretched(wide, 1, () => {
    paintHead(brush, jaw, skin);
    brush.within(jaw, () => {
      brush.at(0, 2.5, 0, () => brush.fill(over, `${darker(skin, 0.45)}55`));
      if (isShaved) brush.fill('M28 42Q28 14 50 14T72 42Q64 28 50 29 36 28 28 42Z', `${hair}55`);
      if (isWhiskered) brush.fill(BEARDS.full, `${hair}38`);
      if (sitter.isBald) brush.line('M39 28Q42 23.5 48 23.5', lighter(skin, 0.55), 1.6);
    });
    if (isOld) {
      const wrinkles = 'M36.5 45 34.8 44M39 48.6Q42 49.8 45 48.6M44 53Q40.5 55 40.5 59M42 32.5Q46 31.5 50 31.8';
      brush.both(() => brush.line(wrinkles, darker(skin, 0.4), 0.55));
    }
    paintEyes(brush, skin, expression, dice.pick(IRISES), dice.pick(EYES));
    if (beard) {
      brush.solid(beard, hair, 3);
      brush.fill(ring(50, 59.8, 6.2, 2.8), skin);
    }
    paintNose(brush, skin, dice.pick(NOSES));
    paintMouth(brush, expression, dice.pick([4.4, 5.2, 6]), lips);
    if (isWhiskered && !beard) brush.solid(dice.pick(MOUSTACHES), hair, 1);
    paintBrows(brush, expression, darker(hair, 0.35), dice.pick(isShort ? [1.6, 2.1, 2.8] : [1.1, 1.6]));
    paintHair(() => {
      brush.solid(over, hair);
      brush.line(strands, lighter(hair, 0.3), 1.2);
    });
    if (dice.chance(45)) dice.pick(MARKS)(brush, skin);
  });
};
