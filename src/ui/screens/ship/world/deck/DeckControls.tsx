import { type MouseEvent, useEffect, useLayoutEffect, useRef } from 'react';
import { type DeckRoom, findRoom } from '../../../../../sims/ship/state/deck';
import { useMeterStore } from '../../../../../store/game/hud-store';
import type { Box } from '../../../../render/geometry';
import { showRefusal } from '../../../../shell/game/refusal';
import { useFight } from '../../connection';
import { useDevice } from '../../../../input/device';
import { fullCombat, fullCombatPart } from '../../full-combat/loaded';
import { useCloseUp } from '../../hands/close-up';
import { selectCrew, useSelection, wantsRoom } from '../../selection';
import { type Placement, deckToWindow } from '../placement';
import { useIsReplay } from '../../../../shell/game/useIsReplay';
import { findMember, placeOf, useCrewIds } from './crew-places';
import { TILE } from '../../../../art/hull/hull-shape';
import { orderAt, ordersFor, useHoveredRoom } from './room-orders';
import styles from '../ShipWorld.module.css';

const DoorButton = fullCombatPart((parts) => parts.DoorButton);
const ShipButton = fullCombatPart((parts) => parts.ShipButton);

/** Clear buttons over a ship's rooms, doors and our crew, so that mouse, touch and keyboard all work on the canvas. */
export function DeckControls({ placement }: { placement: Placement }) {
  const { side, deck } = placement;
  const isOn = useFight(({ status, summary }) => status === 'realtime' && (side === 'player' || summary.rules.aiming));
  const isFullCombat = useFight(({ summary }) => summary.rules.aiming);
  const device = useDevice();
  const isNear = useCloseUp((store) => store.side === side);
  // From afar, a mouse is fine enough to pick more crew, or work a door, with crew in hand.
  const isOrdering = useSelection(({ selection }) => wantsRoom(selection) && (selection.kind !== 'crew' || isNear));
  const crewIds = useCrewIds('player', side);
  const isReplay = useIsReplay();
  if (!isOn || isReplay) return null;
  if (device === 'touch' && isFullCombat && !isNear) return <ShipButton placement={placement} />;
  const hasDoors = side === 'player' && findRoom(deck, 'doors');
  return (
    <div
      role="group"
      aria-label={side === 'player' ? 'Deck plan' : 'Enemy deck plan'}
      data-panel={`${side} deck`}
      data-near={isNear}
      data-wants-room={isOrdering}
    >
      {deck.rooms.map((room) => (
        <RoomButton key={room.id} placement={placement} room={room} />
      ))}
      {crewIds.map((id) => (
        <CrewButton key={id} placement={placement} id={id} />
      ))}
      {hasDoors &&
        deck.doors.map((door) => <DoorButton key={door.index} placement={placement} door={door} isNear={isNear} />)}
    </div>
  );
}

function RoomButton({ placement, room }: { placement: Placement; room: DeckRoom }) {
  const { side } = placement;
  const orders = ordersFor(
    useSelection(({ selection }) => selection),
    side,
    room,
  );
  const hover = () => useHoveredRoom.setState({ room: side === 'enemy' ? room : null });
  useEffect(() => unhover, []);
  return (
    <button
      type="button"
      className={styles.room}
      style={placed(deckToWindow(placement, room))}
      aria-label={`${side === 'enemy' ? 'Enemy ' : ''}${room.name} room`}
      data-room={`${side} ${room.index}`}
      data-first={room.id === 'weapons' || undefined}
      data-name={room.name}
      data-order={typeof orders === 'string' ? undefined : orders[0]?.kind}
      onClick={(event) => order(placement, room, event)}
      onContextMenu={(event) => order(placement, room, event)}
      onPointerDown={side === 'enemy' ? (event) => fullCombat()?.beginDrag(room, event) : undefined}
      onPointerEnter={hover}
      // The focus may have gone to another room, under a pointer at rest.
      onPointerMove={() => useHoveredRoom.getState().room !== room && side === 'enemy' && hover()}
      onFocus={hover}
      onPointerLeave={unhover}
      onBlur={unhover}
    />
  );
}

function CrewButton({ placement, id }: { placement: Placement; id: string }) {
  const ref = useRef<HTMLButtonElement>(null);
  const isSelected = useSelection(({ selection }) => selection?.kind === 'crew' && selection.ids.includes(id));
  const size = TILE * placement.scale * 0.85;

  useLayoutEffect(() => {
    function follow(): void {
      const walker = findMember('player', id);
      if (!walker || !ref.current) return;
      const { x, y } = deckToWindow(placement, placeOf(walker));
      ref.current.style.transform = `translate(${x - size / 2}px, ${y - size / 2}px)`;
    }
    follow();
    return useMeterStore.subscribe(follow);
  }, [placement, id, size]);

  function orderHere(event: MouseEvent): void {
    const room = findRoom(placement.deck, findMember('player', id)?.room ?? '');
    if (room) order(placement, room, event);
  }

  return (
    <button
      ref={ref}
      type="button"
      className={styles.crew}
      style={{ width: size, height: size }}
      aria-label={`Figure of ${findMember('player', id)?.name}`}
      aria-pressed={isSelected}
      onClick={({ nativeEvent }) => selectCrew(id, nativeEvent)}
      onContextMenu={orderHere}
    />
  );
}

function order({ side }: Placement, room: DeckRoom, event: MouseEvent): void {
  event.preventDefault();
  const reason = orderAt(side, room);
  if (reason) showRefusal(reason, event.currentTarget);
}

function unhover(): void {
  useHoveredRoom.setState({ room: null });
}

function placed({ x, y, width, height }: Box) {
  return { left: x, top: y, width, height };
}
