import { Suspense, useCallback, useMemo } from 'react';
import type { DeckRoom } from '../../../../sims/ship/state/deck';
import { paintShutDoors } from '../../../art/hull/paint-doors';
import { displayFor } from '../systems/shown';
import { CachedDrawing, Drawing } from '../../../render/Drawing';
import { type Box, grown } from '../../../render/geometry';
import { Group } from '../../../render/konva';
import { type Pen, rectangle } from '../../../render/pen/shapes';
import { SIDE_COLOURS } from '../../../theme/ship-colours';
import { useFight, useLiveFight } from '../connection';
import { type Placement, shieldInWindow } from './placement';
import { paintBubble } from '../../../art/hull/bubble';
import { fullCombat } from '../full-combat/loaded';
import { fateOf } from './ending/fate';
import { onDeck } from '../../../art/hull/hull-shape';
import { paintPlating } from './paint-plating';
import { alarmOf, powerShare, thinnessOf } from './deck/room-state';
import { paintRoom } from '../../../art/hull/paint-room';
import { ShipGroup } from './ShipGroup';
import { Nothing, optional } from '../../../widgets/optional';

const HullTrim = optional(() => import('./HullTrim'), Nothing);

const WALL_OVERHANG = 4;
const BODY_MARGIN = 8;
const CLOAKED_OPACITY = 0.25;
const GLOOM = '#04070d99';

/** In window pixels: all that `ShipBody` paints on, with room for a knock. */
export function bodyBox(placement: Placement): Box {
  const { x, y, radiusX, radiusY } = shieldInWindow(placement);
  const margin = BODY_MARGIN * placement.scale;
  return grown({ x, y, width: 0, height: 0 }, radiusX + margin, radiusY + margin);
}

/** The parts of a ship that seldom change. */
export function ShipBody({ placement }: { placement: Placement }) {
  const { side, hull, deck, scale } = placement;
  const fate = useLiveFight((scene) => fateOf(scene, side));
  const isCloaked = useLiveFight(({ summary }) => summary[side].cloaked);
  const areDoorsUnseen = useFight(({ summary }) => summary[side].doors === null);
  const guns = useFight(({ setup }) => (setup.rules.aiming ? setup[side].weapons : null));
  const paint = useCallback(
    (pen: Pen, box: Box) => {
      paintPlating(pen, hull);
      pen.globalCompositeOperation = 'source-atop';
      if (fate === 'dark') rectangle(pen, box, { fill: GLOOM });
    },
    [hull, fate],
  );
  if (fate === 'wrecked' || fate === 'gone') return null;
  const opacity = isCloaked ? CLOAKED_OPACITY : 1;
  return (
    <ShipGroup placement={placement}>
      <Group opacity={opacity}>
        {!fate && <Bubble placement={placement} />}
        <CachedDrawing paint={paint} box={hull.bounds} scale={scale} />
        <Suspense>
          {hull.look.trim && <HullTrim placement={placement} gloom={fate === 'dark' ? GLOOM : undefined} />}
        </Suspense>
      </Group>
      {deck.rooms.map((room) => (
        <Room key={room.id} placement={placement} room={room} isDark={fate === 'dark'} />
      ))}
      {fate !== 'dark' && <Drawing paint={(pen) => paintShutDoors(pen, deck, areDoorsUnseen)} />}
      {guns && !fate && !isCloaked && <Drawing paint={(pen) => fullCombat()?.paintGuns(pen, placement, guns)} />}
    </ShipGroup>
  );
}

function Room({
  placement: { side, deck, scale },
  room,
  isDark,
}: {
  placement: Placement;
  room: DeckRoom;
  isDark: boolean;
}) {
  // Where rooms cannot be aimed at, the enemy's are only for show.
  const isGunRoom = useFight(({ summary }) => summary[side].rooms[room.index]?.gun !== undefined);
  const light = useFight(({ summary }) =>
    side === 'enemy' && !summary.rules.aiming ? 1 : powerShare(summary[side], isGunRoom ? 'weapons' : room.system),
  );
  // When one fight follows another at once, this is asked about the next ship before it is unmounted.
  const alarm = useFight(({ summary }) => (summary[side].rooms[room.index] ? alarmOf(summary[side], room) : null));
  const thinness = useFight(({ summary }) =>
    (side === 'player' && summary.player.isAirless) || !summary[side].rooms[room.index]
      ? 0
      : thinnessOf(summary[side], room),
  );
  const isUnseen = useFight(({ summary }) => summary[side].rooms[room.index]?.air === null);
  const box = useMemo(() => grown(onDeck(deck, room), WALL_OVERHANG), [deck, room]);
  const paint = useCallback(
    (pen: Pen) =>
      paintRoom(
        pen,
        displayFor,
        deck,
        room,
        isDark ? 0 : light,
        isDark ? { isUnseen: true } : { alarm, thinness, isUnseen, isGunRoom },
      ),
    [deck, room, isDark, light, alarm, thinness, isUnseen, isGunRoom],
  );
  return <CachedDrawing paint={paint} box={box} scale={scale} />;
}

function Bubble({ placement: { side, hull, scale } }: { placement: Placement }) {
  const { shield } = hull;
  const layers = useLiveFight(({ summary }) => summary[side].shields);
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
