// What is drawn on the floor between rounds, and how. Places are in cells.
import { clamp } from '../../../../../kernel/vector';
import type { Cell } from '../../../../../sims/battle/schema';
import { toWindow } from '../../../../render/camera';
import { angleBetween, grown, type Point, pointToward } from '../../../../render/geometry';
import type { Label } from '../../../../render/labels';
import { faded, lineThrough, type Pen, posed, rectangle, shape } from '../../../../render/pen/shapes';
import { type BoardCamera, boxOf, isInFrame } from '../camera';

export interface Ink {
  colour: string;
  opacity: number;
  dashed?: boolean;
}

export type Marking =
  | ({ kind: 'zone'; cells: Cell[] } & Ink)
  | ({ kind: 'route' | 'strike'; points: Point[] } & Ink)
  | ({ kind: 'tag'; words: string; colour: string } & Point);

/** In cells, and at least in pixels. */
const TAG_REACH = { cells: 2, least: 70 };
const HEADS = { route: 'M3 0-2-2.6-2 2.6Z', strike: 'M2 0-3-3-1.5 0-3 3Z' };

/** A cell takes each ink once, or a swarm's zones would pile up and hide the floor. */
export function paintZones(pen: Pen, camera: BoardCamera, markings: Marking[]): void {
  const painted = new Set<string>();
  for (const zone of markings) {
    if (zone.kind !== 'zone') continue;
    const style = {
      fill: faded(zone.colour, zone.opacity * 0.24),
      stroke: faded(zone.colour, zone.opacity * 0.8),
      lineWidth: 1.5,
    };
    for (const cell of zone.cells) {
      const key = [cell, style.fill].join();
      if (!painted.has(key)) rectangle(pen, grown(boxOf(camera, cell), -camera.scale * 0.04), style, camera.scale / 14);
      painted.add(key);
    }
  }
}

export function paintArrows(pen: Pen, camera: BoardCamera, markings: Marking[]): void {
  const width = clamp(camera.scale * 0.048, 1.5, 4);
  for (const arrow of markings) {
    if (arrow.kind !== 'route' && arrow.kind !== 'strike') continue;
    const points = arrow.points.map((point) => toWindow(camera, point));
    const [before, tip] = points.slice(-2);
    if (!before || !tip) continue;
    const angle = angleBetween(before, tip);
    posed(pen, { opacity: arrow.opacity }, () => {
      pen.lineJoin = 'round';
      pen.setLineDash(arrow.dashed ? [width * 2.4, width * 1.8] : []);
      const shaft = points.with(-1, pointToward(tip, angle, -width * 1.6));
      lineThrough(pen, shaft, arrow.colour, arrow.kind === 'strike' ? width * 0.7 : width);
      posed(pen, { ...tip, angle, scale: width }, () => shape(pen, HEADS[arrow.kind], { fill: arrow.colour }));
    });
  }
}

/** The same words in the same place become one tag, with a count. */
export function tagsOf(camera: BoardCamera, markings: Marking[]): Label[] {
  const tags = markings.filter((marking) => marking.kind === 'tag');
  return tags.flatMap((tag) => {
    const twins = tags.filter(({ words, x, y }) => words === tag.words && x === tag.x && y === tag.y);
    const at = toWindow(camera, tag);
    if (twins[0] !== tag || !isInFrame(camera, at, camera.rim)) return [];
    return tagAt(camera, at, twins.length > 1 ? `${tag.words} ×${twins.length}` : tag.words, tag.colour);
  });
}

/** `at` is in window pixels. In a crowd, the words matter more than who is under them. */
export function tagAt({ scale }: BoardCamera, at: Point, words: string, colour: string): Label {
  const reach = Math.max(TAG_REACH.least, TAG_REACH.cells * scale);
  return {
    kind: 'tag',
    words,
    colour,
    spots: [at],
    about: { ...at, width: 0, height: 0 },
    reach,
    covers: 'if_it_must',
  };
}
