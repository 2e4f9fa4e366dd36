import { type MouseEvent, useEffect, useRef } from 'react';
import { type DeckDoor, type DeckRoom, findRoom, isAirlock } from '../../../sims/ship/deck';
import { onFrame } from '../../../store/frame-loop';
import { type Box, grown } from '../../kit/canvas/geometry';
import { showRefusal } from '../../kit/refusal';
import { fight, useFight } from '../connection';
import { selectCrew, useSelection } from '../selection';
import { type Berth, deckToWindow } from './berths';
import { findMember, placeOf, useCrewIds } from './crew-places';
import { TILE } from './hull/hull-shape';
import { orderAt, ordersFor, useHoveredRoom } from './room-orders';
import styles from './ShipWorld.module.css';

/** In hull units, from a door's middle to the edge of its button. */
const DOOR_REACH = { along: 13, across: 8 };

/** Clear buttons over a ship's rooms, doors and our crew, so that mouse, touch and keyboard all work on the canvas. */
export function DeckControls({ berth }: { berth: Berth }) {
  const { side, deck } = berth;
  const isOn = useFight(({ status, summary }) => status === 'realtime' && (side === 'player' || summary.rules.aiming));
  const wantsRoom = useSelection(({ selection }) => selection !== null && selection.kind !== 'crew');
  const crewIds = useCrewIds('player', side);
  if (!isOn) return null;
  const hasDoors = side === 'player' && findRoom(deck, 'doors');
  return (
    <div role="group" aria-label={side === 'player' ? 'Deck plan' : 'Enemy deck plan'} data-wants-room={wantsRoom}>
      {deck.rooms.map((room) => (
        <RoomButton key={room.id} berth={berth} room={room} />
      ))}
      {crewIds.map((id) => (
        <CrewButton key={id} berth={berth} id={id} />
      ))}
      {hasDoors && deck.doors.map((door) => <DoorButton key={door.index} berth={berth} door={door} />)}
    </div>
  );
}

function RoomButton({ berth, room }: { berth: Berth; room: DeckRoom }) {
  const { side } = berth;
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
      style={placed(deckToWindow(berth, room))}
      aria-label={`${side === 'enemy' ? 'Enemy ' : ''}${room.name} room`}
      data-order={typeof orders === 'string' ? undefined : orders[0]?.kind}
      onClick={(event) => order(berth, room, event)}
      onContextMenu={(event) => order(berth, room, event)}
      onPointerEnter={hover}
      onFocus={hover}
      onPointerLeave={unhover}
      onBlur={unhover}
    />
  );
}

function DoorButton({ berth, door }: { berth: Berth; door: DeckDoor }) {
  const isOpen = useFight(({ summary }) => summary.player.doors[door.index]);
  const [along, across] = [DOOR_REACH.along * berth.scale, DOOR_REACH.across * berth.scale];
  const box = grown(deckToWindow(berth, door), door.upright ? across : along, door.upright ? along : across);
  const name = `${isAirlock(door) ? 'Airlock in' : 'Door between'} ${door.rooms.map((room) => room.name).join(' and ')}`;

  function toggle(event: MouseEvent): void {
    const reason = fight.send({ kind: 'door', door: door.index, open: !isOpen });
    if (reason) showRefusal(reason, event.currentTarget);
  }

  return (
    <button
      type="button"
      className={styles.door}
      style={placed(box)}
      aria-label={name}
      aria-expanded={isOpen}
      data-repeats
      onClick={toggle}
    />
  );
}

function CrewButton({ berth, id }: { berth: Berth; id: string }) {
  const ref = useRef<HTMLButtonElement>(null);
  const isSelected = useSelection(({ selection }) => selection?.kind === 'crew' && selection.ids.includes(id));
  const size = TILE * berth.scale * 0.85;

  useEffect(
    () =>
      onFrame(() => {
        const walker = findMember('player', id);
        if (!walker || !ref.current) return;
        const { x, y } = deckToWindow(berth, placeOf(walker));
        ref.current.style.translate = `${x - size / 2}px ${y - size / 2}px`;
      }),
    [berth, id, size],
  );

  function orderHere(event: MouseEvent): void {
    const room = findRoom(berth.deck, findMember('player', id)?.room ?? '');
    if (room) order(berth, room, event);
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

function order({ side }: Berth, room: DeckRoom, event: MouseEvent): void {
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
