import type { SignStyle } from '../../../sims/voyage/schema';
import { fontOf } from '../../render/pen/text';
import { type Anchors, STAGE } from './anchors';
import type { Brush } from './brush';
import { ALARM, BRASS, CREAM, RED, SOOT, STEEL, WOOD } from './colours';
import { slab, spread } from './outlines';

const USUAL_LETTERS = 31;
/** On a small stage the letters grow, to stay readable. */
const LEAST_LETTER_PIXELS = 12;
const MOST_LETTERS = 42;
const MOST_WIDTH = 220;
const MOST_ON_ONE_LINE = 11;
const POST = 46;

/** Paints the board about its middle, and returns the colour of its letters. */
const BOARDS: Record<SignStyle, (brush: Brush, halfWidth: number, halfHeight: number) => string> = {
  board(b, x, y) {
    b.part(slab(-x, -y, x * 2, y * 2, 5), WOOD, 3);
    b.part(slab(6 - x, 6 - y, x * 2 - 12, y * 2 - 12, 3), CREAM, 3);
    return '#3a2230';
  },
  neon(b, x, y) {
    b.flat(slab(-x, -y, x * 2, y * 2, 12), '#2a1420');
    b.rod(slab(-x, -y, x * 2, y * 2, 12), 2.5, BRASS);
    b.glow(0, 0, y * 2, ALARM, 0.6, x / y / 1.3);
    for (const at of spread(12 - x, x - 12, Math.round(x / 9))) for (const edge of [-y, y]) b.lamp(at, edge, 2.8);
    return '#fff0ea';
  },
  banner(b, x, y) {
    b.part(`M${-x} ${-y}Q0 ${8 - y} ${x} ${-y}l-6 ${y} 6 ${y}Q0 ${y + 12} ${-x} ${y}l6 ${-y}Z`, RED);
    b.twice(() => b.rod(`M${x} ${-y - 8}V${y + 6}`, 4, BRASS));
    b.rod(`M${-x} ${y + 7}H${x}`, 3, SOOT);
    return CREAM;
  },
};

/** The board is cut to fit the words, which are only ever drawn as text. Props go between posts and board. */
export function signFor(
  b: Brush,
  words: string,
  style: SignStyle,
  { mast: [x, y], post = POST }: Anchors,
  pixelsPerUnit: number,
) {
  const letters = Math.min(MOST_LETTERS, Math.max(USUAL_LETTERS, LEAST_LETTER_PIXELS / pixelsPerUnit));
  const { pen } = b;
  const lines = signLines(words);
  pen.font = fontOf(letters);
  const width = Math.min(MOST_WIDTH, Math.max(...lines.map((line) => pen.measureText(line).width)));
  const [halfWidth, halfHeight] = [width / 2 + 20, (lines.length * letters) / 2 + 13];
  const middleX = Math.max(x - halfWidth * 0.55, (post < 0 ? x - 120 : STAGE.x + 34) + halfWidth);
  const middleY = Math.max(y - post - Math.sign(post) * halfHeight, STAGE.y + halfHeight + 30);
  const paintPosts = () =>
    b.rod(
      `M${x - 12} ${y}L${middleX - 6} ${middleY}M${x + 12} ${y}L${middleX + 36} ${middleY}L${x - 12} ${y}`,
      3,
      STEEL,
    );
  const paintBoard = () =>
    b.at(middleX, middleY, 1, -0.07, () => {
      pen.font = fontOf(letters);
      pen.fillStyle = BOARDS[style](b, halfWidth, halfHeight);
      pen.textAlign = 'center';
      pen.textBaseline = 'middle';
      lines.forEach((line, row) => pen.fillText(line, 0, (row - (lines.length - 1) / 2) * letters + 2, MOST_WIDTH));
    });
  return { paintPosts, paintBoard, right: middleX + halfWidth, bottom: middleY + halfHeight };
}

/** Long words go on two lines, broken at the space nearest their middle. */
function signLines(words: string): string[] {
  const spaces = [...words.matchAll(/ /g)].map(({ index }) => index);
  const [cut] = spaces.toSorted((one, other) => Math.abs(one - words.length / 2) - Math.abs(other - words.length / 2));
  return cut === undefined || words.length <= MOST_ON_ONE_LINE ? [words] : [words.slice(0, cut), words.slice(cut + 1)];
}
