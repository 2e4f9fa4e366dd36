// The words over a full fight. Tags stand off the decks, so that every room stays in sight.
import { itemAt } from '../../../../../kernel/lists';
import { memoised } from '../../../../../kernel/memo';
import type { FightSummary, ShipSummary } from '../../../../../sims/ship/view/summary';
import { type Box, centreOf, grown, type Point } from '../../../../render/geometry';
import { type Label, Labels } from '../../../../render/labels';
import { overlayBoxes } from '../../../../render/overlays';
import type { Pen } from '../../../../render/pen/shapes';
import type { VisualEffect, VisualEffects } from '../../../../render/visual-effects';
import { useCloseUp } from '../../hands/close-up';
import type { AnimationState } from '../animation-state';
import { deckToWindow, type Placement, type Placements, SIDES } from '../placement';
import { paintMarkers, type RoomTag } from './markers';

/** In pixels. The margin leaves room for a trait's badge, and for a line to the tag. */
const ROOM_MARGIN = 6;
const TAG_REACH = { usual: 320, closeUp: 640 };
const FLOATING = { size: 18, rise: 18 };
/** In percent, and in pixels: a narrower room has only its hatching. */
const AIR_READING = { below: 35, leastWidth: 40, aboveWall: 11, colour: '#ffb3ba' };

const labelsOf = memoised<VisualEffects, Labels>(() => new Labels());

const roomBoxes = memoised((placements: Placements) =>
  Object.values(placements).flatMap((placement) =>
    placement.deck.rooms.map((room) => grown(deckToWindow(placement, room), ROOM_MARGIN)),
  ),
);

export function paintLabels(pen: Pen, { placements, effects }: AnimationState, summary: FightSummary): void {
  const tags = summary.ending ? [] : paintMarkers(pen, placements, summary);
  // On a ship that never has any, no air is no news.
  const aired = SIDES.filter((side) => side === 'enemy' || !summary.player.isAirless);
  const readings = summary.ending ? [] : aired.flatMap((side) => airReadings(placements[side], summary[side]));
  const keepClear = [...roomBoxes(placements), ...tags.map(markBox), ...overlayBoxes()];
  labelsOf(effects).paint(pen, [...readings, ...tags.map(labelFor)], keepClear, placements.player.cell);
}

export function floatingWords(effects: VisualEffects, words: string, at: Point, colour: string): VisualEffect {
  return labelsOf(effects).float({ x: at.x, y: at.y, words, colour, ...FLOATING });
}

function labelFor({ placement, room, words, colour }: RoomTag): Label {
  const about = deckToWindow(placement, room);
  const { x, y } = centreOf(about);
  // A flagship's close-up leaves room for a long tag only at the far side of the window.
  const reach = useCloseUp.getState().side ? TAG_REACH.closeUp : TAG_REACH.usual;
  // A little high, so that above wins when below is as near.
  return { kind: 'tag', words, colour, about, spots: [{ x, y: y - 1 }], reach, covers: 'never' };
}

function markBox({ placement, room, markRadius }: RoomTag): Box {
  return grown({ ...centreOf(deckToWindow(placement, room)), width: 0, height: 0 }, markRadius * placement.scale);
}

function airReadings(placement: Placement, { rooms }: ShipSummary): Label[] {
  const { below, leastWidth, aboveWall, colour } = AIR_READING;
  return placement.deck.rooms.flatMap((room): Label | [] => {
    const { air } = itemAt(rooms, room.index);
    if (air === null || air >= below) return [];
    const { x, y, width, height } = deckToWindow(placement, room);
    if (width < leastWidth) return [];
    const spots = [{ x: x + width / 2, y: y + height - aboveWall }];
    return { kind: 'bare', words: `O₂ ${Math.round(air)}%`, colour, spots, reach: aboveWall, covers: 'freely' };
  });
}
