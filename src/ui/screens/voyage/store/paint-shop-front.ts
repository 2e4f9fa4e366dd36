// A shop from the customer's side: a plated wall, shelves of oddments, an awning and the counter.
import { range } from '../../../../kernel/lists';
import { Random } from '../../../../kernel/random';
import { ball, flat, paintPart, type Parts, placed, rounded, slab, solid } from '../../../art/wares/parts';
import { BLUE, BRASS, cog, COPPER, dial, IRON, OLIVE, PAPER, PLUM, TEAL, WOOD } from '../../../art/wares/pieces';
import type { Size } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { faded, type Pen, ramp, rectangle } from '../../../render/pen/shapes';

const PLATE = 34;
const SCALLOP = 36;
/** In pixels, as in the style sheet. */
const COUNTER = 36;
const LAMPLIGHT = '#ffb347';

export function paintShopFront(pen: Pen, { width, height }: Size, colour: string, seed: string): void {
  const random = Random.fromSeed(seed);
  const [wall, top] = [{ x: 0, y: 0, width, height }, height - COUNTER];
  rectangle(pen, wall, { fill: ramp(pen, [0, 0], [0, height], ['#1c1a2a', '#33283a']) });
  for (let x = 0; x < width; x += PLATE)
    for (let y = 0; y < top; y += PLATE)
      rectangle(
        pen,
        { x, y, width: PLATE, height: PLATE },
        { fill: faded(colour, random.next() * 0.09), stroke: '#0004' },
      );
  const hasHeadroom = top > 70;
  for (const y of hasHeadroom ? [top * 0.48, top * 0.86] : []) {
    for (let x = 14; x < width * 0.48; x += random.between(20, 30))
      paintPart(pen, placed(x, y, top / 150, 0, oddment(random)));
    paintPart(pen, slab(WOOD, -4, y, width * 0.5, 5, 1));
  }
  rectangle(pen, wall, { fill: '#16122466' });
  glow(pen, { x: height * 0.5, y: height * 0.5 }, height * 0.9, LAMPLIGHT, 0.4);
  for (const stripe of hasHeadroom ? range(Math.ceil(width / SCALLOP)) : []) {
    const x = height * 0.95 + stripe * SCALLOP;
    paintPart(pen, solid(stripe % 2 ? PAPER : colour, `M${x}-6H${x + SCALLOP}V7C${x + SCALLOP} 24 ${x} 24 ${x} 7Z`));
  }
  rectangle(pen, { ...wall, y: top }, { fill: ramp(pen, [0, top], [0, height], ['#5b3c26', '#2a1a16']) });
  paintPart(pen, slab(COPPER, -4, top - 2, width + 8, 5, 0));
}

/** It stands on the origin. */
function oddment(random: Random): Parts {
  const [paint, tall] = [random.pick([WOOD, BLUE, OLIVE, PLUM, TEAL]), random.between(18, 32)];
  const label = flat('#fff4', rounded(-7, -tall * 0.6, 14, 5));
  return random.pick([
    [slab(paint, -12, -tall, 24, tall), label],
    [slab(paint, -10, -tall, 20, tall, 6), slab(IRON, -7, -tall - 4, 14, 5), label],
    [slab(paint, -3, -32, 6, 16), ball(paint, 0, -11, 11)],
    cog(BRASS, 0, -13, 13),
    dial(0, -12, 12, random.next() * -3),
  ]);
}
