import { type MouseEvent, useEffect, useRef } from 'react';
import { onFrame } from '../../../store/frame-loop';
import { showRefusal } from '../../kit/refusal';
import { fight, useFight } from '../connection';
import { selectCrew, useSelection } from '../selection';
import { type Berth, deckToWindow } from './berths';
import { findMember, placeOf, useCrewIds } from './crew-places';
import { TILE } from './hull/hull-shape';
import styles from './ShipWorld.module.css';

/** Clear buttons over the player's rooms and crew, so that mouse, touch and keyboard all work on the canvas. */
export function DeckControls({ berth }: { berth: Berth }) {
  const isOrdering = useSelection(({ crew }) => crew !== null);
  const isOn = useFight(({ status }) => status === 'realtime');
  const crewIds = useCrewIds(berth.side);
  if (!isOn) return null;
  return (
    <div role="group" aria-label="Deck plan">
      {berth.deck.rooms.map((room) => {
        const { x, y, width, height } = deckToWindow(berth, room);
        return (
          <button
            key={room.id}
            type="button"
            className={styles.room}
            style={{ left: x, top: y, width, height }}
            aria-label={`${room.name} room`}
            data-ordering={isOrdering}
            onClick={(event) => sendSelectedTo(room.id, event)}
            onContextMenu={(event) => sendSelectedTo(room.id, event)}
          />
        );
      })}
      {crewIds.map((id) => (
        <CrewButton key={id} berth={berth} id={id} />
      ))}
    </div>
  );
}

function CrewButton({ berth, id }: { berth: Berth; id: string }) {
  const ref = useRef<HTMLButtonElement>(null);
  const member = findMember(berth.side, id);
  const isSelected = useSelection(({ crew }) => crew === id);
  const size = TILE * berth.scale * 0.85;

  useEffect(
    () =>
      onFrame(() => {
        const walker = findMember(berth.side, id);
        if (!walker || !ref.current) return;
        const { x, y } = deckToWindow(berth, placeOf(walker));
        ref.current.style.translate = `${x - size / 2}px ${y - size / 2}px`;
      }),
    [berth, id, size],
  );

  function sendSelectedHere(event: MouseEvent): void {
    const room = findMember(berth.side, id)?.room;
    if (room) sendSelectedTo(room, event);
  }

  return (
    <button
      ref={ref}
      type="button"
      className={styles.crew}
      style={{ width: size, height: size }}
      aria-label={`Figure of ${member?.name}`}
      aria-pressed={isSelected}
      onClick={() => selectCrew(id)}
      onContextMenu={sendSelectedHere}
    />
  );
}

function sendSelectedTo(room: string, event: MouseEvent): void {
  event.preventDefault();
  const { crew } = useSelection.getState();
  const reason = crew ? fight.send({ kind: 'move_crew', crew, room }) : 'Pick one of the crew first.';
  if (reason) showRefusal(reason, event.currentTarget);
}
