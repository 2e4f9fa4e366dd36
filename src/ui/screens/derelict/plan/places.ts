import { memoised } from '../../../../kernel/memo';
import type { DerelictSummary, RoomSummary } from '../../../../sims/derelict/summary';
import type { Cell } from '../../../../sims/battle/schema';
import { distanceBetween, type Point } from '../../../render/geometry';

export type Passage = readonly [from: RoomSummary, to: RoomSummary];

const roomsById = memoised(({ rooms }: DerelictSummary) => new Map(rooms.map((room) => [room.id, room])));

export function roomsCalled(summary: DerelictSummary, ids: readonly string[]): RoomSummary[] {
  return ids.flatMap((id) => roomsById(summary).get(id) ?? []);
}

export function placeOfTeam(summary: DerelictSummary): Cell {
  return roomsById(summary).get(summary.room)?.at ?? summary.bounds.least;
}

/** Each known corridor, once. */
export const corridorsOf = memoised((summary: DerelictSummary): Passage[] =>
  summary.rooms.flatMap((from) =>
    roomsCalled(summary, from.exits ?? [])
      .filter((to) => !to.exits || from.id < to.id)
      .map((to): Passage => [from, to]),
  ),
);

/** Each corridor that the team has walked, once. */
export const trailOf = memoised((summary: DerelictSummary): Passage[] => {
  const walked = passagesAlong(roomsCalled(summary, summary.path));
  return [
    ...new Map(
      walked.map((passage) => [
        passage
          .map(({ id }) => id)
          .toSorted()
          .join(),
        passage,
      ]),
    ).values(),
  ];
});

export function passagesAlong(rooms: RoomSummary[]): Passage[] {
  return rooms.flatMap((from, index): Passage[] => {
    const to = rooms[index + 1];
    return to ? [[from, to]] : [];
  });
}

/** Straight between neighbours. A longer way runs between the rooms, so that it seems to enter none. */
export function wayBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Point[] {
  const [from, to] = [
    { x: fromX, y: fromY },
    { x: toX, y: toY },
  ];
  if (distanceBetween(from, to) <= 1) return [from, to];
  if (fromX > toX || (fromX === toX && fromY > toY)) return wayBetween([toX, toY], [fromX, fromY]).toReversed();
  const [laneX, laneY] = [fromX + 0.5, toY > fromY ? toY - 0.5 : toY + 0.5];
  if (toX - fromX <= 1) return [from, { x: laneX, y: fromY }, { x: laneX, y: toY }, to];
  return [from, { x: laneX, y: fromY }, { x: laneX, y: laneY }, { x: toX, y: laneY }, to];
}
