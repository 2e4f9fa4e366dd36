// All the words over one world, kept from hiding each other or what they are about. In window pixels.
import { clamp } from '../../kernel/vector';
import { interfaceZoom } from '../theme/zoom';
import { type Box, centreOf, distanceBetween, easeOut, grown, type Point } from './geometry';
import { type LabelRequest, nearestFree, overlap, placeLabels } from './label-placer';
import { disc, faded, INK, type Pen, segment } from './pen/shapes';
import { hasFont, label, sizeOfTag, TAG, tag, widthOf } from './pen/text';
import type { VisualEffect } from './visual-effects';

/** Round bare words: their outline, and some air. */
const MARGIN = { x: 3, y: 1 };
const LEAST_LEADER = 5;
const FLOATING = { lifeMs: 1100, reach: 90 };

export interface Label extends Omit<LabelRequest, 'spots'> {
  words: string;
  colour: string;
  /** A tag has a frame. Bare words matter less, and are not shown while floating words pass over them. */
  kind: 'tag' | 'bare';
  /** Where its middle would like to be, best first. */
  spots: Point[];
  /** If it ends up apart from this, a line joins them. */
  about?: Box;
}

export interface FloatingWords extends Point {
  words: string;
  colour: string;
  size: number;
  rise: number;
}

export class Labels {
  #key = '';
  #places: (Box | null)[] = [];
  #bounds: Box = { x: 0, y: 0, width: 0, height: 0 };
  #tags: Box[] = [];
  /** The floating words painted since the standing ones last were. */
  #floating = new Map<FloatingWords, Box>();

  /** Call it whenever their layer is drawn. Nothing is placed again until something moves or changes its length. */
  paint(pen: Pen, labels: Label[], keepClear: Box[], bounds: Box): void {
    const key = JSON.stringify([hasFont(), interfaceZoom(), bounds, keepClear, labels.map(shapeOf)]);
    if (key !== this.#key) {
      this.#key = key;
      this.#bounds = bounds;
      this.#places = placeLabels(labels.map(requestFor), keepClear, bounds);
      this.#tags = this.#places.flatMap((box, index) => (box && labels[index]?.kind === 'tag' ? box : []));
    }
    const floating = [...this.#floating.values()];
    const shown = labels.flatMap((wanted, index) => {
      const box = this.#places[index];
      const isHidden = !box || (wanted.kind === 'bare' && floating.some((other) => overlap(other, box)));
      return isHidden ? [] : { ...wanted, box };
    });
    this.#floating.clear();
    for (const { about, box, colour } of shown) if (about) paintLeader(pen, box, about, colour);
    for (const { kind, words, box, colour } of shown) {
      if (kind === 'tag') tag(pen, words, centreOf(box), colour);
      else label(pen, words, centreOf(box), colour, TAG.textSize);
    }
  }

  /** Words that rise and fade, clear of the tags and of each other. They stay put unless a tag takes their place. */
  float(wanted: FloatingWords): VisualEffect {
    const { words, colour, size, rise, ...from } = wanted;
    const line = boxAt(from, widthOf(words, size), size * interfaceZoom());
    let path = { ...line, y: line.y - rise, height: line.height + rise };
    let placedFor: string | null = null;
    return {
      lifeMs: FLOATING.lifeMs,
      paint: (pen, progress) => {
        this.#floating.delete(wanted);
        const taken = [...this.#tags, ...this.#floating.values()];
        if (placedFor !== this.#key || taken.some((box) => overlap(box, path))) {
          const free = nearestFree(path, FLOATING.reach, taken, this.#bounds);
          if (!free) return;
          [path, placedFor] = [free, this.#key];
        }
        this.#floating.set(wanted, path);
        const { x, y } = centreOf(path);
        pen.globalAlpha = 1 - progress ** 4;
        label(pen, words, { x, y: y + rise * (0.5 - easeOut(progress)) }, colour, size);
      },
    };
  }
}

/** Every digit is taken to be as wide as 0, so that a countdown keeps its place. */
function widest(words: string): string {
  return words.replaceAll(/\d/g, '0');
}

function shapeOf({ words, kind, spots, reach, covers }: Label): unknown {
  return [widest(words), kind, spots, reach, covers];
}

function requestFor({ words, kind, spots, reach, covers }: Label): LabelRequest {
  const width = widthOf(widest(words), TAG.textSize);
  const framed = sizeOfTag(widest(words));
  const boxOf = (spot: Point) =>
    kind === 'tag'
      ? boxAt(spot, framed.width - MARGIN.x, framed.height)
      : boxAt(spot, width, TAG.textSize * interfaceZoom());
  return { spots: spots.map(boxOf), reach, covers };
}

function boxAt({ x, y }: Point, width: number, height: number): Box {
  return grown({ x, y, width: 0, height: 0 }, width / 2 + MARGIN.x, height / 2 + MARGIN.y);
}

function paintLeader(pen: Pen, box: Box, about: Box, colour: string): void {
  const from = nearestIn(grown(box, -MARGIN.x, -MARGIN.y), centreOf(about));
  const to = nearestIn(about, from);
  if (distanceBetween(from, to) < LEAST_LEADER) return;
  segment(pen, from, to, faded(INK, 0.6), 3.5);
  segment(pen, from, to, colour, 1.5);
  disc(pen, to, 2.5, { fill: colour });
}

function nearestIn({ x, y, width, height }: Box, point: Point): Point {
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}
