import type { Mood } from '../../../sims/crew/looks';
import type { Size } from '../../render/geometry';
import { faded, type Pen, posed } from '../../render/pen/shapes';
import { stamp } from '../../render/stamp';
import { blend } from '../creatures/anatomy';
import { Brush, darker, lighter } from './brush';
import { type Outfit, OUTFITS, UNIFORMS } from './dress';
import { human, paintBrows, paintEyes, paintHead, paintMouth, paintNeck, paintNose } from './human';
import { insect } from './insect';
import type { Likeness, Part } from './likenesses';
import { machine } from './machine';
import { genderOf } from './gender';
import { colouringOf, diceFor, likenessOf, type Person } from './person';
import { type BustPainter, EXPRESSIONS } from './sitter';
import { stone } from './stone';
import { wisp } from './wisp';

const BODIES: Record<Person['body'], { paint: BustPainter; hatWidth: number }> = {
  human: { paint: human, hatWidth: 1.04 },
  stone: { paint: stone, hatWidth: 1.26 },
  insect: { paint: insect, hatWidth: 1.12 },
  machine: { paint: machine, hatWidth: 1.16 },
  wisp: { paint: wisp, hatWidth: 1.1 },
};
const RESTING_MOODS: Mood[] = ['calm', 'calm', 'kind', 'kind', 'glad', 'sly', 'stern', 'stern', 'worried', 'weary'];
const COAT = 'M3 104Q5 79 38 73L42.5 72 50 81 57.5 72 62 73Q95 79 97 104Z';
const NAVY = '#16233c';
/** A small face is shown from closer, and loses the top of its hat. */
const CLOSE_UP = { belowPixels: 56, scale: 1.34 };

/** Head and shoulders, with nothing behind them, on a square of 100. It is slow: paint it into a sprite. */
export function paintBust(pen: Pen, person: Person): void {
  const brush = new Brush(pen);
  const likeness = likenessOf(person);
  if (likeness) return paintLikeness(brush, likeness, person.mood);
  const colouring = colouringOf(person);
  const { paint, hatWidth } = BODIES[person.body];
  const dice = diceFor(person, 'manner');
  const [restingMood, uniform] = [dice.pick(RESTING_MOODS), dice.pick(UNIFORMS)];
  const cloth = blend(colouring.suit, NAVY, 0.6);
  const outfit: Outfit = person.dress
    ? OUTFITS[person.dress]
    : {
        front: [
          [uniform.trim, colouring.suit],
          [uniform.over, lighter(cloth, 0.22)],
        ],
      };
  brush.stretched(hatWidth, 1, () => paintParts(brush, outfit.behind));
  paint(brush, {
    ...colouring,
    dice: diceFor(person, 'features'),
    expression: EXPRESSIONS[person.mood ?? restingMood],
    hasHat: outfit.hat !== undefined,
    gender: genderOf(person.seed),
    isInUniform: !person.dress,
    clothe() {
      paintCoat(brush, outfit.coat ?? cloth);
      paintParts(brush, outfit.front);
    },
  });
  brush.stretched(hatWidth, 1, () => paintParts(brush, outfit.hat));
}

/** The bust, lit from behind in their own colour, in a box of this size in pixels. It is painted once, and copied. */
export function paintFace(pen: Pen, { width, height }: Size, person: Person, isBare = false): void {
  const { body, skin, seed, dress, mood, suit } = person;
  const key = ['face', body, skin, dress, mood, suit, isBare, width, height, seed].join(' ');
  const side = Math.min(width, height);
  stamp(pen, key, { x: 0, y: 0, width, height }, (own) => {
    if (!isBare) paintBackdrop(own, { width, height }, person);
    const isClose = !isBare && side < CLOSE_UP.belowPixels;
    const scale = (side / 100) * (isClose ? CLOSE_UP.scale : 1);
    const y = isClose ? Math.max(height / 2 - 46 * scale, height - 100 * scale) : height - side;
    posed(own, { x: width / 2 - 50 * scale, y, scale }, () => paintBust(own, person));
  });
}

function paintBackdrop(pen: Pen, { width, height }: Size, person: Person): void {
  const { suit } = colouringOf(person);
  const light = pen.createRadialGradient(
    width / 2,
    height / 2,
    0,
    width / 2,
    height / 2,
    Math.max(width, height) * 0.75,
  );
  // A wisp is its own light, and needs the dark.
  light.addColorStop(0, faded(suit, person.body === 'wisp' ? 0.25 : 0.85));
  light.addColorStop(1, faded(suit, 0.1));
  for (const fill of [darker(NAVY, 0.6), light]) {
    pen.fillStyle = fill;
    pen.fillRect(0, 0, width, height);
  }
}

function paintCoat(brush: Brush, cloth: string): void {
  brush.solid(COAT, cloth, 6);
  brush.both(() => brush.line('M23 91 21 103', '#00000066'));
}

function paintParts(brush: Brush, parts: Part[] = []): void {
  for (const [outline, colour] of parts) brush.solid(outline, colour, 1.4);
}

function paintLikeness(brush: Brush, { skin, cloth, head, features, behind, over }: Likeness, mood?: Mood): void {
  paintParts(brush, behind);
  paintNeck(brush, skin);
  paintCoat(brush, cloth);
  if (features) {
    const expression = EXPRESSIONS[mood ?? features.mood];
    paintHead(brush, head, skin);
    paintEyes(brush, skin, expression);
    paintNose(brush, skin);
    paintMouth(brush, expression, 5.2);
    paintBrows(brush, expression, features.brows, 2);
  } else brush.solid(head, skin, 4);
  paintParts(brush, over);
}
