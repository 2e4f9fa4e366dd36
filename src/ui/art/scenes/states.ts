// What has become of a subject.
import type { SubjectState } from '../../../sims/voyage/schema';
import { posed } from '../../render/pen/shapes';
import type { Anchors } from './anchors';
import type { Brush, Finish } from './brush';
import { COLD, COPPER, FIRE, GREEN, IRON, LIME, STEEL } from './colours';
import { flame, smoke } from './fittings';
import { ring, spread } from './outlines';

interface StateLook extends Finish {
  /** Paints the subject in some other way than once and whole. */
  around?(brush: Brush, paintSubject: () => void, anchors: Anchors): void;
  /** Painted over the subject and its props. */
  marks?(brush: Brush, anchors: Anchors): void;
}

export const STATE_LOOKS: Record<SubjectState, StateLook> = {
  dark: { tint: ['#111a30', 0.52], isUnlit: true },
  wrecked: { tint: ['#262633', 0.42], isUnlit: true, around: brokenInTwo },
  ghostly: {
    tint: ['#8fb4ff', 0.55],
    around(b, paintSubject) {
      b.glow(0, 0, 230, '#7f9cf0', 0.4, 1.5);
      posed(b.pen, { x: 22, y: -14, opacity: 0.16 }, paintSubject);
      posed(b.pen, { opacity: 0.5 }, paintSubject);
    },
  },
  burning: {
    tint: ['#5a1c10', 0.22],
    marks(b, { deck: [from, to, y], vent }) {
      for (const [x, foot] of [[from - 20, y + 6], [to + 14, y + 6], vent] as const) {
        smoke(b, x, foot - 50, 150, '#4a3f4a', 0.8);
        for (const aside of [-26, 24, 0]) flame(b, x + aside, foot, aside ? b.any(44, 66) : 104);
      }
    },
  },
  frozen: {
    tint: ['#bfe6ff', 0.42],
    isUnlit: true,
    marks(b, { eaves: [from, to, y] }) {
      for (const x of spread(from, to, 20)) b.bit(`M${x - 7} ${y}h14l-7 ${b.any(14, 56)}Z`, '#dff6ff', 1);
      b.rod(`M${from - 8} ${y}H${to + 8}`, 6, '#ffffff');
      b.glow((from + to) / 2, y, 90, COLD, 0.25, 2.5);
    },
  },
  rusty: {
    tint: ['#7a4526', 0.35],
    marks(b, { wall: [from, to, y] }) {
      for (const x of spread(from, to, 9))
        b.ink(`M${x} ${y + b.any(-24, 6)}v${b.any(8, 28)}`, b.any(2, 6), `${COPPER}55`);
    },
  },
  overgrown: {
    tint: ['#2f5a3a', 0.25],
    marks(b, { eaves: [from, to, y] }) {
      for (const x of spread(from, to, 11)) {
        const drop = b.any(30, 90);
        b.rod(`M${x} ${y}q10 ${drop / 2} 0 ${drop}`, 2, GREEN);
        for (const down of spread(0, drop, 5)) b.bit(ring(x + b.any(-7, 12), y + down, 8, 5), b.pick([GREEN, LIME]), 1);
      }
    },
  },
};

function brokenInTwo(b: Brush, paintSubject: () => void, { wall: [, , middle] }: Anchors): void {
  const tear = spread(-300, 300, 31).map((y) => `${96 + b.any(-16, 16) - y * 0.15} ${y}`);
  b.glow(110, middle, 130, FIRE, 0.45);
  for (const y of spread(middle - 44, middle + 44, 5)) b.rod(`M70 ${y}h${b.any(40, 62)}l8 ${b.any(-9, 9)}`, 4, IRON);
  b.within(`M${tear.join(' ')}H-500V-300Z`, paintSubject);
  b.at(44, 8, 0.94, 0.14, () => b.within(`M${tear.join(' ')}H500V-300Z`, paintSubject));
  for (const y of spread(middle - 150, middle + 130, 18))
    b.at(b.any(80, 170), y, b.any(0.3, 1.1), b.any(0, 6), () => b.bit('M-12-6 9-8 12 4-4 8Z', b.pick([IRON, STEEL])));
  for (const y of spread(middle - 40, middle + 40, 4)) b.lamp(b.any(92, 124), y, 1.8, FIRE);
}
