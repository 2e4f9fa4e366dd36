import { useCallback, useMemo } from 'react';
import type { DeckRoom } from '../../../sims/ship/deck';
import { CachedDrawing, Drawing } from '../../kit/canvas/Drawing';
import { type Box, grown } from '../../kit/canvas/geometry';
import { Group } from '../../kit/canvas/konva';
import { type Pen, rectangle } from '../../kit/canvas/shapes';
import { SIDE_COLOURS } from '../colours';
import { useFight } from '../connection';
import type { Berth } from './berths';
import { paintBubble } from './bubble';
import { paintShutDoors } from './doors';
import { fateOf } from './fate';
import { onDeck } from './hull/hull-shape';
import { paintHull } from './hull/paint-hull';
import { alarmOf, powerShare, thinnessOf } from './room-state';
import { paintRoom } from './rooms';
import { ShipGroup } from './ShipGroup';

const WALL_OVERHANG = 4;
const CLOAKED_OPACITY = 0.25;
const GLOOM = '#04070d99';

/** The parts of a ship that seldom change, for the still layer. */
export function ShipBody({ berth }: { berth: Berth }) {
  const { side, hull, deck, scale } = berth;
  const fate = useFight((scene) => fateOf(scene, side));
  const isCloaked = useFight(({ summary }) => summary[side].cloaked);
  const areDoorsUnseen = useFight(({ summary }) => summary[side].doors === null);
  const paint = useCallback(
    (pen: Pen, box: Box) => {
      paintHull(pen, hull);
      pen.globalCompositeOperation = 'source-atop';
      if (fate === 'dark') rectangle(pen, box, { fill: GLOOM });
    },
    [hull, fate],
  );
  if (fate === 'wrecked' || fate === 'gone') return null;
  const opacity = isCloaked ? CLOAKED_OPACITY : 1;
  return (
    <ShipGroup berth={berth}>
      <Group opacity={opacity}>
        {!fate && <Bubble berth={berth} />}
        <CachedDrawing paint={paint} box={hull.bounds} scale={scale} />
      </Group>
      {deck.rooms.map((room) => (
        <Room key={room.id} berth={berth} room={room} isDark={fate === 'dark'} />
      ))}
      {fate !== 'dark' && <Drawing paint={(pen) => paintShutDoors(pen, deck, areDoorsUnseen)} />}
    </ShipGroup>
  );
}

function Room({ berth: { side, deck, scale }, room, isDark }: { berth: Berth; room: DeckRoom; isDark: boolean }) {
  // Where rooms cannot be aimed at, the enemy's are only for show.
  const light = useFight(({ summary }) =>
    side === 'enemy' && !summary.rules.aiming ? 1 : powerShare(summary[side], room.system),
  );
  const alarm = useFight(({ summary }) => alarmOf(summary[side], room));
  const thinness = useFight(({ summary }) => thinnessOf(summary[side], room));
  const isUnseen = useFight(({ summary }) => summary[side].rooms[room.index]?.air === null);
  const box = useMemo(() => grown(onDeck(deck, room), WALL_OVERHANG), [deck, room]);
  const paint = useCallback(
    (pen: Pen) =>
      paintRoom(pen, deck, room, isDark ? 0 : light, isDark ? { isUnseen: true } : { alarm, thinness, isUnseen }),
    [deck, room, isDark, light, alarm, thinness, isUnseen],
  );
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
