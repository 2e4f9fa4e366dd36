// This brings every subject and prop with it, so only screens that load on demand may import it.
import { glassCase } from './fittings';
import type { EventScene } from '../../../sims/voyage/schema';
import type { Box, Corner } from '../../render/geometry';
import { type Pen, posed } from '../../render/pen/shapes';
import { type Anchors, type Dressing, type Prop, type Span, STAGE } from './anchors';
import { Brush } from './brush';
import { LAMP } from './colours';
import { PROP_ART } from './props/table';
import { signFor } from './sign';
import { STATE_LOOKS } from './states';
import { SUBJECT_ART } from './subjects/table';

const GAP = 8;
const WALL_HEIGHT = 120;
const LOW_SIGN = 100;
const USUAL_ZOOM = 1.25;
/** Clear of every subject. The last is where a sign would be. */
const NEAR_BY: Corner[] = [
  [-286, 166],
  [292, -204],
  [-280, -200],
];

/**
 * Paints a subject and its props as large as fits the box, on a clear ground. Its shape is that of `STAGE`.
 * `keeper` paints the speaker in a square of 100, for a cockpit, a stall or a screen.
 */
export function paintScene(pen: Pen, box: Box, scene: EventScene, keeper?: (pen: Pen) => void): void {
  const subject = SUBJECT_ART[scene.subject];
  const look = scene.state ? STATE_LOOKS[scene.state] : {};
  const colour = scene.paint ?? subject.colour;
  const dressing: Dressing = { ...subject, colour, keeper: keeper && (() => keeper(pen)) };
  const props = (scene.props ?? []).map((name) => PROP_ART[name]);
  const seed = [scene.subject, colour, ...(scene.props ?? [])].join();
  const brush = new Brush(pen, seed);
  const paintSubject = () =>
    subject.paint(new Brush(pen, seed, look), colour, look.isUnlit ? undefined : dressing.keeper);
  const paintLoose = (layer: 'behind' | 'over') =>
    props.filter(({ on }) => on === layer).forEach((prop) => prop.paint(brush, dressing));

  const scale = Math.min(box.width / STAGE.width, box.height / STAGE.height);
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2 - (STAGE.y + STAGE.height / 2) * scale;
  posed(pen, { x, y, scale }, () => {
    pen.lineJoin = 'round';
    pen.lineCap = 'round';
    if (!look.isUnlit) brush.glow(0, -10, 240, LAMP, 0.13, 1.5);
    paintLoose('behind');
    posed(pen, { angle: subject.tilt, scale: subject.size }, () => {
      if (look.around) look.around(brush, paintSubject, subject);
      else paintSubject();
      const sign = scene.sign
        ? signFor(brush, scene.sign, scene.signStyle ?? 'board', subject, scale * (subject.size ?? 1))
        : undefined;
      sign?.paintPosts();
      paintRow(brush, props, 'wall', subject.wall, WALL_HEIGHT, dressing);
      paintRow(brush, props, 'deck', clearOf(subject.deck, sign), headroomOf(subject, props), dressing);
      subject.front?.(brush, colour);
      look.marks?.(brush, subject);
      paintLoose('over');
      sign?.paintBoard();
    });
    props
      .filter(({ on }) => on === 'near')
      .forEach((prop, index) => {
        const place = NEAR_BY[index];
        if (place) brush.at(...place, 1, 0, () => prop.paint(brush, dressing));
      });
  });
}

/** A sign that is low over the deck takes some of it. */
function clearOf([from, to, y]: Span, sign?: { right: number; bottom: number }): Span {
  const isLow = sign !== undefined && y - sign.bottom < LOW_SIGN;
  return [isLow ? Math.max(from, Math.min(sign.right, (from + to) / 2)) : from, to, y];
}

/** What stands on the deck must not hide what is on a wall behind it. */
function headroomOf({ deck, wall, ceiling = STAGE.y + 40 }: Anchors, props: Prop[]): number {
  const isWallBehind = wall[2] < deck[2] && wall[0] < deck[1];
  const isWallInUse = isWallBehind && props.some(({ on }) => on === 'wall');
  return deck[2] - (isWallInUse ? Math.max(ceiling, wall[2] + WALL_HEIGHT / 3) : ceiling);
}

/** Side by side from the bow, in the order written, and as large as the span and the height allow. */
function paintRow(
  brush: Brush,
  props: Prop[],
  on: 'deck' | 'wall',
  span: Span,
  height: number,
  dressing: Dressing,
): void {
  const [from, to, y] = span;
  const row = props.flatMap((prop) => (prop.on === on ? [prop] : []));
  const wanted = row.reduce((sum, { width }) => sum + width + GAP, 0);
  const zoom = Math.min((to - from) / wanted, on === 'wall' ? 1 : (dressing.zoom ?? USUAL_ZOOM));
  const spare = (to - from - wanted * zoom) / (row.length + 1);
  let left = from;
  for (const prop of row) {
    const width = (prop.width + GAP) * zoom;
    brush.at(left + spare + width / 2, y, Math.min(zoom, height / prop.height), 0, () => {
      prop.paint(brush, dressing);
      if (prop.breathes && !dressing.hasAir) glassCase(brush, prop.width + GAP, prop.height);
    });
    left += spare + width;
  }
}
