import { useCallback, useMemo } from 'react';
import type { DeckRoom } from '../../../sims/ship/deck';
import { CachedDrawing } from '../../kit/canvas/Drawing';
import { grown } from '../../kit/canvas/geometry';
import { Group } from '../../kit/canvas/konva';
import type { Pen } from '../../kit/canvas/shapes';
import { SIDE_COLOURS } from '../colours';
import { useFight } from '../connection';
import type { Berth } from './berths';
import { paintBubble } from './bubble';
import { onDeck } from './hull/hull-shape';
import { paintHull } from './hull/paint-hull';
import { powerShare } from './power-share';
import { paintRoom } from './rooms';
import { ShipGroup } from './ShipGroup';

const WALL_OVERHANG = 4;

/** The parts of a ship that seldom change, for the still layer. */
export function ShipBody({ berth }: { berth: Berth }) {
  const { side, hull, deck, scale } = berth;
  const isWrecked = useFight(({ summary }) => summary[side].hull === 0);
  const paint = useCallback((pen: Pen) => paintHull(pen, hull), [hull]);
  if (isWrecked) return null;
  return (
    <ShipGroup berth={berth}>
      <Bubble berth={berth} />
      <CachedDrawing paint={paint} box={hull.bounds} scale={scale} />
      {deck.rooms.map((room) => (
        <Room key={room.id} berth={berth} room={room} />
      ))}
    </ShipGroup>
  );
}

function Room({ berth: { side, deck, scale }, room }: { berth: Berth; room: DeckRoom }) {
  const light = useFight(({ summary }) =>
    side === 'player' && room.system ? powerShare(summary.player, room.system) : 1,
  );
  const box = useMemo(() => grown(onDeck(deck, room), WALL_OVERHANG), [deck, room]);
  const paint = useCallback((pen: Pen) => paintRoom(pen, deck, room, light), [deck, room, light]);
  return <CachedDrawing paint={paint} box={box} scale={scale} />;
}

function Bubble({ berth: { side, hull, scale } }: { berth: Berth }) {
  const { shield } = hull;
  const layers = useFight(({ summary }) => summary[side].shields);
  // The last layer is hidden and not thrown away, for it is soon back.
  const drawn = Math.max(1, layers);
  const box = useMemo(() => grown({ ...shield, width: 0, height: 0 }, shield.radiusX, shield.radiusY), [shield]);
  const paint = useCallback((pen: Pen) => paintBubble(pen, shield, SIDE_COLOURS[side], drawn), [shield, side, drawn]);
  return (
    <Group visible={layers > 0}>
      <CachedDrawing paint={paint} box={box} scale={scale} />
    </Group>
  );
}
