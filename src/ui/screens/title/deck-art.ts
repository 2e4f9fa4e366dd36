// Card pictures for the games that are played on foot.
import type { Look } from '../../../sims/battle/schema/content';
import { lookOf, paintCreature } from '../../art/creatures/paint-creature';
import type { HeldWeapon } from '../../art/creatures/people';
import { type Corner, ORIGIN, type Size } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, faded, INK, line, type Pen, posed, ramp, rectangle, shape } from '../../render/pen/shapes';
import { paintSpace } from '../../art/space';
import { PALETTE } from '../../theme/palette';

const CELL = 40;
const STAGE: Size = { width: 300, height: 140 };
export const MITE: Look = { body: 'mite', skin: '#9cc25a', accent: PALETTE.warn };

const HULK =
  'M-142-26-118-46H-62L-50-56H28L36-44 48-52 60-40H88L146-8V8L88 40H40L30 56H-8L-16 44-28 54-62 46H-118L-142 26-132 0Z';
const ROOM = { width: 34, height: 24 };
/** The rooms walked so far, in order, by column and row. */
const WALKED: readonly Corner[] = [
  [-3, 0],
  [-2, 0],
  [-2, -1],
  [-1, -1],
  [0, -1],
  [0, 0],
  [1, 0],
];
const UNLIT: readonly Corner[] = [
  [-2, 1],
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, -1],
  [1, 1],
  [2, 0],
];

/** Plates lit by both sides, and then whatever stands on them. */
export function onDeck(pen: Pen, size: Size, paint: () => void): void {
  rectangle(pen, { ...ORIGIN, ...size }, { fill: '#0b121e' });
  staged(pen, size, -0.12, () => {
    for (let column = -26; column < 26; column++)
      for (let row = -5; row < 5; row++) {
        const plate = { x: column * CELL + 1, y: row * CELL + 1, width: CELL - 2, height: CELL - 2 };
        rectangle(pen, plate, { fill: (column + row) % 2 ? '#1b2739' : '#162031' }, 3);
      }
    glow(pen, { x: -100, y: 0 }, 130, PALETTE.ours, 0.35);
    glow(pen, { x: 90, y: 0 }, 150, PALETTE.theirs, 0.4);
    paint();
  });
}

/** A boarding party meets what lives in the hold. */
export function paintBoarding(pen: Pen, size: Size): void {
  onDeck(pen, size, () => {
    paintActor(pen, lookOf({ side: 'enemy', size: 'large' }), [74, 4], Math.PI, 1.5);
    paintActor(pen, MITE, [-2, -46], 2.8, 0.26);
    paintActor(pen, MITE, [-14, 44], 3.4, 0.26);
    line(
      pen,
      [
        [-78, -29],
        [8, -10],
      ],
      ramp(pen, [-78, 0], [8, 0], [faded(PALETTE.ours, 0.1), '#e6faff']),
      2,
    );
    glow(pen, { x: 10, y: -10 }, 20, PALETTE.ours);
    paintActor(pen, suited(PALETTE.power), [-50, 8], 0, 0.5, 'melee');
    paintActor(pen, suited(PALETTE.warn), [-98, -42], 0.25, 0.5, 'ranged');
    paintActor(pen, suited(PALETTE.ion), [-110, 26], -0.1, 0.5, 'magic');
  });
}

/** A few defenders before the citadel's wall, and an army coming over the grass. */
export function paintOnmaa(pen: Pen, size: Size): void {
  rectangle(pen, { ...ORIGIN, ...size }, { fill: ramp(pen, [0, 0], [size.width, 0], ['#35502f', '#3a3524']) });
  staged(pen, size, -0.12, () => {
    shape(pen, 'M-110-14Q20-30 400 4V40Q20 4-110 16Z', { fill: '#6b5a3a88' });
    rectangle(pen, { x: -400, y: -140, width: 296, height: 280 }, { fill: '#4c5666', stroke: INK, lineWidth: 2 });
    for (let y = -136; y < 140; y += 16)
      rectangle(pen, { x: -114, y, width: 12, height: 10 }, { fill: '#8791a1', stroke: INK });
    for (const y of [-52, 52]) {
      disc(pen, { x: -112, y }, 22, { fill: '#8791a1', stroke: INK, lineWidth: 2 });
      disc(pen, { x: -112, y }, 14, { fill: '#3f78b8', stroke: INK });
    }
    glow(pen, { x: 120, y: 0 }, 130, PALETTE.theirs, 0.35);
    for (const y of [-34, 0, 34])
      paintActor(pen, suited(PALETTE.ours), [-52 - Math.abs(y) / 3, y], 0, 0.42, y ? 'ranged' : 'melee');
    for (let x = 34; x < 220; x += 30)
      for (let y = -52; y < 60; y += 26)
        paintActor(pen, suited(PALETTE.theirs), [x + Math.abs(y) / 3, y], Math.PI, 0.32, 'melee');
  });
}

/** A dark hulk, and a lit path through its rooms. */
export function paintDerelict(pen: Pen, size: Size): void {
  const centreOfRoom = ([column, row]: Corner): Corner => [column * (ROOM.width + 4), row * (ROOM.height + 4)];
  const paintRoom = (room: Corner, fill: string, stroke: string) => {
    const [x, y] = centreOfRoom(room);
    rectangle(pen, { x: x - ROOM.width / 2, y: y - ROOM.height / 2, ...ROOM }, { fill, stroke }, 2);
  };
  paintSpace(pen, size, 'derelict');
  staged(pen, size, -0.14, () => {
    shape(pen, HULK, { fill: ramp(pen, [0, -56], [0, 56], ['#3a475c', '#151d2b']), stroke: INK, lineWidth: 2 });
    for (const room of UNLIT) paintRoom(room, '#080d17', PALETTE.line);
    for (const room of WALKED) paintRoom(room, '#17344c', faded(PALETTE.ours, 0.5));
    line(pen, WALKED.map(centreOfRoom), PALETTE.ours, 2);
    glow(pen, { x: 38, y: 0 }, 44, PALETTE.warn, 0.8);
    paintActor(pen, suited(PALETTE.warn), [38, 0], 0, 0.24);
    for (const y of [-3, 3]) glow(pen, { x: 80, y }, 5, PALETTE.harm);
  });
}

/** A rink under the stars, and a shot on its way. */
export function paintHockey(pen: Pen, size: Size): void {
  paintSpace(pen, size, 'hockey');
  staged(pen, size, -0.1, () => {
    glow(pen, ORIGIN, 100, PALETTE.ours, 0.6, 2);
    const ice = ramp(pen, [0, -50], [0, 50], ['#d5ebf8', '#8fb8d6']);
    rectangle(pen, { x: -130, y: -50, width: 260, height: 100 }, { fill: ice, stroke: '#46566d', lineWidth: 4 }, 34);
    shape(pen, 'M-42-48V48M42-48V48', { stroke: '#3f86d0', lineWidth: 2 });
    shape(pen, 'M0-48V48M-110-42V42M110-42V42', { stroke: PALETTE.harm, lineWidth: 1.2 });
    disc(pen, ORIGIN, 17, { stroke: '#3f86d0', lineWidth: 1.2 });
    shape(pen, 'M110-13H121V13H110ZM-110-13H-121V13H-110Z', { fill: '#ffffff99', stroke: PALETTE.harm, lineWidth: 2 });
    line(
      pen,
      [
        [36, 22],
        [80, 8],
      ],
      ramp(pen, [36, 0], [80, 0], ['#ffffff00', '#ffffff']),
      4,
    );
    disc(pen, { x: 80, y: 8 }, 3, { fill: INK });
    paintSkater(pen, PALETTE.ours, [14, 20], -0.3);
    paintSkater(pen, PALETTE.ours, [-58, -22], 0.1);
    paintSkater(pen, PALETTE.theirs, [54, -26], 2.4);
    paintSkater(pen, PALETTE.theirs, [100, -6], Math.PI);
  });
}

function paintSkater(pen: Pen, suit: string, [x, y]: Corner, angle: number): void {
  posed(pen, { x, y, angle }, () => {
    shape(pen, 'M-8-3Q-20-7-30-2M-8 4Q-16 8-24 6', { stroke: '#ffffffaa' });
    shape(pen, 'M2 6 18 11 23 6', { stroke: '#3a2a1c', lineWidth: 2 });
    paintActor(pen, suited(suit), [0, 0], 0, 0.32);
  });
}

export function suited(accent: string): Look {
  return { body: 'human', skin: '#eef4fb', accent };
}

export function paintActor(
  pen: Pen,
  look: Look,
  [x, y]: Corner,
  angle: number,
  scale: number,
  weapon: HeldWeapon | null = null,
): void {
  posed(pen, { x, y, angle, scale }, () => paintCreature(pen, look, { stride: 0.5, timeMs: 0, weapon }));
}

/** Fits the stage to the card, with its origin in the middle. */
function staged(pen: Pen, { width, height }: Size, angle: number, paint: () => void): void {
  const scale = Math.min(width / STAGE.width, height / STAGE.height);
  posed(pen, { x: width / 2, y: height / 2, angle, scale }, paint);
}
