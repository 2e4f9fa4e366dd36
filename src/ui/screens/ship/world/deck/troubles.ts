// What is going wrong in a ship's rooms, in hull units. It moves with the game's steps.
import { itemAt, range } from '../../../../../kernel/lists';
import { type Deck, middleOf } from '../../../../../sims/ship/state/deck';
import type { ShipSummary, SystemSummary } from '../../../../../sims/ship/view/summary';
import { type Box, centreOf, FULL_TURN, grown, type Point, pointToward } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import { noise } from '../../../../render/scatter';
import { faded, lineThrough, meter, type Pen, posed, rectangle, segment, shape } from '../../../../render/pen/shapes';
import { stamp } from '../../../../render/stamp';
import { PALETTE } from '../../../../theme/palette';
import { onDeck } from '../../../../art/hull/hull-shape';
import { systemOf } from './room-state';
import { loadedDisplays } from '../../systems/shown';

const FLAME = 'M0 0C-9 0-8-9-3-14-3-10-1-10 1-22 4-14 13-1 0 0Z';
const FLAME_BOX = { x: -9, y: -23, width: 18, height: 24 };
const FLAME_ROOTS = [
  { x: 0, y: 3 },
  { x: -9, y: 13 },
  { x: 9, y: 14 },
];
const HOLE = 'M-13-3-6-5-5-13 1-7 9-11 7-3 14 2 6 5 5 13-1 7-9 11-7 3Z';
const AIR = '#d9f1ff';
const STREAK = { count: 6, steps: 26, reach: 24 };

export function paintTroubles(pen: Pen, deck: Deck, ship: ShipSummary, steps: number): void {
  const placeOf = (tile: number) => onDeck(deck, middleOf(deck, tile));
  for (const room of deck.rooms) {
    const { air, fire, breaches, isClinging } = itemAt(ship.rooms, room.index);
    if (breaches) for (const tile of room.tiles.slice(0, breaches)) paintBreach(pen, placeOf(tile), air ?? 0, steps);
    if (isClinging)
      rectangle(pen, grown(onDeck(deck, room), -4, -4), { fill: faded('#b81e00', 0.45), stroke: '#ffe58a' });
    if (fire) for (const tile of room.tiles.slice(-fire)) paintFire(pen, placeOf(tile), steps + tile * 17);
    const system = systemOf(ship, room.system);
    if (system) paintFaults(pen, onDeck(deck, room), system, steps, ship);
  }
}

function paintFire(pen: Pen, at: Point, steps: number): void {
  glow(pen, at, 30, '#ff5a1f', 0.8 + 0.2 * Math.sin(steps * 0.31));
  FLAME_ROOTS.forEach(({ x, y }, index) => {
    const scale = 0.9 + 0.2 * Math.sin(steps * 0.23 + index * 2.4);
    posed(pen, { x: at.x + x, y: at.y + y, scale, angle: 0.16 * Math.sin(steps * 0.17 + index * 4) }, () =>
      stamp(pen, 'flame', FLAME_BOX, paintFlame),
    );
  });
}

function paintFlame(pen: Pen): void {
  shape(pen, FLAME, { fill: '#ff7a2f' });
  pen.scale(0.58, 0.62);
  shape(pen, FLAME, { fill: '#ffe58a' });
}

function paintBreach(pen: Pen, at: Point, air: number, steps: number): void {
  posed(pen, at, () => shape(pen, HOLE, { fill: '#02040a', stroke: '#c9d6e6', lineWidth: 1.2 }));
  if (air < 1) return;
  for (const streak of range(STREAK.count)) {
    const left = 1 - ((steps / STREAK.steps + noise(streak)) % 1);
    const head = pointToward(at, (streak / STREAK.count) * FULL_TURN, STREAK.reach * left);
    segment(pen, head, pointToward(head, (streak / STREAK.count) * FULL_TURN, 7), faded(AIR, 0.8 - left * 0.7), 1.3);
  }
}

/** Air rushing out through an airlock, toward `angle`. */
export function paintVenting(pen: Pen, at: Point, angle: number, air: number, steps: number): void {
  for (const streak of range(STREAK.count * 2)) {
    const gone = (steps / STREAK.steps + noise(streak)) % 1;
    const heading = angle + (noise(streak + 20) - 0.5) * 0.8;
    const tail = pointToward(at, heading, gone * 56);
    segment(pen, tail, pointToward(tail, heading, 13), faded(AIR, (1 - gone) * Math.min(1, 0.4 + air / 30)), 1.6);
  }
}

function paintFaults(pen: Pen, box: Box, system: SystemSummary, steps: number, ship: ShipSummary): void {
  const { x, y, width, height } = box;
  if (system.mending > 0)
    meter(pen, { x: x + 8, y: y + height - 11, width: width - 16, height: 4 }, system.mending, PALETTE.power);
  if (system.locked > 0) {
    const jolt = Math.floor(steps / 5) * 11;
    const arc = range(12).map((kink) =>
      pointToward(centreOf(box), (kink / 11) * FULL_TURN, 13 + 11 * noise(jolt + (kink % 11))),
    );
    lineThrough(pen, arc, PALETTE.ion, 2);
  }
  for (const { paint } of loadedDisplays()) paint.room?.(pen, box, system, steps, ship);
}
