import type { MouseEvent } from 'react';
import { type DeckDoor, isAirlock } from '../../../../../sims/ship/state/deck';
import { grown } from '../../../../render/geometry';
import { showRefusal } from '../../../../shell/game/refusal';
import { fight, useFight } from '../../connection';
import { deckToWindow, type Placement } from '../placement';
import styles from '../ShipWorld.module.css';

/** In hull units, from a door's middle to the edge of its button. */
const DOOR_REACH = { afar: { along: 13, across: 8 }, near: { along: 17, across: 15 } };

export function DoorButton({ placement, door, isNear }: { placement: Placement; door: DeckDoor; isNear: boolean }) {
  const isOpen = useFight(({ summary }) => summary.player.doors[door.index]);
  const reach = DOOR_REACH[isNear ? 'near' : 'afar'];
  const [along, across] = [reach.along * placement.scale, reach.across * placement.scale];
  const box = grown(deckToWindow(placement, door), door.upright ? across : along, door.upright ? along : across);
  const name = `${isAirlock(door) ? 'Airlock in' : 'Door between'} ${door.rooms.map((room) => room.name).join(' and ')}`;

  function toggle(event: MouseEvent): void {
    const reason = fight.send({ kind: 'door', door: door.index, open: !isOpen });
    if (reason) showRefusal(reason, event.currentTarget);
  }

  return (
    <button
      type="button"
      className={styles.door}
      style={{ left: box.x, top: box.y, width: box.width, height: box.height }}
      aria-label={name}
      aria-expanded={isOpen}
      data-repeats
      onClick={toggle}
    />
  );
}
