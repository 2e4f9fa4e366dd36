import { range } from '../../../../../kernel/lists';
import { Random } from '../../../../../kernel/random';
import { displayFor } from '../../systems/shown';
import type { VisualEffect } from '../../../../render/visual-effects';
import {
  type Box,
  boxAround,
  centreOf,
  type Corner,
  easeOut,
  FULL_TURN,
  ORIGIN,
  type Point,
  pointToward,
} from '../../../../render/geometry';
import { fireball, shockwave, sparks } from '../../../../render/particles';
import { anyBetween, anywhereIn } from '../../../../render/scatter';
import { clipTo, type Pen, polygon, posed } from '../../../../render/pen/shapes';
import { cachedSprite, drawSprite, makeSprite, pixelRatio, type Sprite } from '../../../../render/sprite';
import { allowsMotion } from '../../../../theme/comfort';
import { PALETTE } from '../../../../theme/palette';
import { type Placement, hullToWindow } from '../placement';
import { paintPlating } from '../paint-plating';
import { paintRoom } from '../../../../art/hull/paint-room';

const PIECES = 7;
/** Small blasts run through the hull for this long before it parts. */
const HOLD_MS = 550;
const DRIFT_MS = 3200;
export const BREAK_UP_MS = HOLD_MS + DRIFT_MS;
const SMALL_BLASTS = 7;
const EMBER = '#ff7a2f';

interface Piece {
  make: () => Sprite;
  drift: Point;
  spin: number;
}

/** A ship with its lights out, as one picture. */
export function wholeShip(placement: Placement): Sprite {
  const { hull, deck, scale } = placement;
  return cachedSprite(placement, () =>
    makeSprite(hull.bounds, scale * pixelRatio(), (pen) => {
      paintPlating(pen, hull);
      for (const room of deck.rooms) paintRoom(pen, displayFor, deck, room, 0);
    }),
  );
}

/** Cuts a ship into slices along jagged cracks that run out from its middle. */
export function breakUp(placement: Placement): Piece[] {
  const { hull, scale } = placement;
  const random = Random.fromSeed('wreck');
  const angleOf = (index: number) => 0.3 + (index / PIECES) * FULL_TURN;
  const crack = (index: number): Corner[] => {
    const jitter = Random.fromSeed(`crack ${index % PIECES}`);
    return range(12).map((step) => {
      const swerve = anyBetween(jitter, -0.6, 0.6) / (step + 1);
      const { x, y } = pointToward(ORIGIN, angleOf(index) + swerve, (step / 15) * hull.bounds.width);
      return [x, y];
    });
  };
  return range(PIECES).map((index) => {
    const slice = [...crack(index), ...crack(index + 1).toReversed()];
    const box = boxAround(slice.map((corner) => heldIn(hull.bounds, corner)));
    const paint = (pen: Pen) => {
      clipTo(pen, slice);
      drawSprite(pen, wholeShip(placement));
      pen.globalCompositeOperation = 'source-atop';
      polygon(pen, slice, { fill: '#0a060855', stroke: '#120806aa', lineWidth: 20 });
      polygon(pen, slice, { stroke: EMBER, lineWidth: 3.5 });
    };
    const drift = pointToward(ORIGIN, angleOf(index + 0.5), anyBetween(random, 35, 80));
    return { make: () => makeSprite(box, scale * pixelRatio(), paint), drift, spin: anyBetween(random, -0.4, 0.4) };
  });
}

/** In hull units. The pieces drift apart and come to rest. */
export function paintWreckage(pen: Pen, pieces: Piece[], ageMs: number): void {
  const drifted = Math.max(0, ageMs - HOLD_MS) / DRIFT_MS;
  const apart = allowsMotion() ? easeOut(drifted) : Math.ceil(drifted);
  for (const { make, drift, spin } of pieces) {
    const sprite = cachedSprite(make, make);
    const { x, y } = centreOf(sprite);
    posed(pen, { x: x + drift.x * apart, y: y + drift.y * apart, angle: spin * apart }, () => {
      pen.translate(-x, -y);
      drawSprite(pen, sprite);
    });
  }
}

export function explosion(placement: Placement, random: Random): VisualEffect[] {
  const { deck, shield } = placement.hull;
  const reach = shield.radiusY * placement.scale;
  const small = range(SMALL_BLASTS).flatMap((index) => {
    const at = hullToWindow(placement, anywhereIn(random, deck));
    const blast = [fireball(random, at, reach * 0.3), sparks(random, at, PALETTE.warn, reach * 0.35)];
    return blast.map((effect) => ({ ...effect, delayMs: (index / SMALL_BLASTS) * HOLD_MS }));
  });
  const last = [
    fireball(random, placement, reach),
    shockwave(placement, '#ffe2c2', reach * 2),
    sparks(random, placement, PALETTE.warn, reach * 1.2),
    sparks(random, placement, EMBER, reach * 0.8),
  ];
  return [...small, ...last.map((effect) => ({ ...effect, lifeMs: effect.lifeMs * 1.6, delayMs: HOLD_MS }))];
}

function heldIn({ x, y, width, height }: Box, [cornerX, cornerY]: Corner): Corner {
  return [Math.min(Math.max(cornerX, x), x + width), Math.min(Math.max(cornerY, y), y + height)];
}
