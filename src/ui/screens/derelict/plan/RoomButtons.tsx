import { isOutcome } from '../../../../kernel/contract';
import { type MouseEvent, useRef } from 'react';
import { ROOM_HAZARDS } from '../../../../sims/derelict/hazards';
import type { DerelictSummary, RoomSummary } from '../../../../sims/derelict/summary';
import { playSound } from '../../../audio/synth';
import { isPointer } from '../../../input/device';
import { focusOn } from '../../../input/focus/controls';
import { useHints } from '../../../input/hints';
import { useGestures } from '../../../input/use-gestures';
import { showRefusal } from '../../../shell/game/refusal';
import { Tooltip } from '../../../widgets/Tooltip';
import { derelict, useDerelict } from '../connection';
import type { Camera, Steering } from '../../../render/camera';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import styles from './DeckPlan.module.css';
import { threatOf } from './threat';
import { onPlan, overlaps, roomBox } from './camera';
import { useRoomSteering } from './use-room-steering';

const UNKNOWN_TASK = 'What must be done here is not yet known. A ship’s log would say.';

interface RoomButtonsProps {
  camera: Camera;
  steering: Steering;
  summary: DerelictSummary;
}

export function RoomButtons({ camera, steering, summary }: RoomButtonsProps) {
  const gestures = useGestures(steering);
  const isReplay = useIsReplay();
  const isOver = useDerelict(({ status }) => isOutcome(status));
  const plan = useRef<HTMLDivElement>(null);
  useRoomSteering(plan, summary, camera, steering);
  const frame = onPlan(camera.frame, camera);
  return (
    <div ref={plan} data-panel="plan" role="group" aria-label="Deck plan" className={styles.surface} {...gestures}>
      {summary.rooms.map((room) => {
        const box = roomBox(room.at, camera.scale);
        if (!overlaps(box, frame)) return null;
        const isNextDoor = !isReplay && !isOver && summary.destinations.includes(room.id);
        const body = <RoomFacts room={room} threshold={summary.threshold} isNextDoor={isNextDoor} />;
        return (
          <Tooltip key={room.id} title={room.name} body={body}>
            <button
              type="button"
              aria-label={/ room$/i.test(room.name) ? room.name : `${room.name} room`}
              aria-current={room.id === summary.room ? 'location' : undefined}
              data-room={room.id}
              data-next-door={isNextDoor}
              className={styles.room}
              style={{ left: box.x - frame.x, top: box.y - frame.y, width: box.width, height: box.height }}
              onClick={isReplay ? undefined : (event) => go(room, event)}
            />
          </Tooltip>
        );
      })}
    </div>
  );
}

function go({ id }: RoomSummary, { currentTarget, detail }: MouseEvent): void {
  const reason = derelict.send({ kind: 'go', room: id });
  if (reason !== null) return showRefusal(reason, currentTarget);
  playSound('select');
  // By key or by pad, the same press again sets off.
  const goOn = document.querySelector<HTMLElement>('[data-panel="go"] button');
  if (detail === 0 && goOn) focusOn(goOn);
}

function RoomFacts({ room, threshold, isNextDoor }: { room: RoomSummary; threshold: number; isNextDoor: boolean }) {
  const threat = threatOf(room, threshold);
  const { device, press, confirm } = useHints();
  const monsters = room.monsters ?? [];
  const hazard = room.hazard && ROOM_HAZARDS[room.hazard];
  return (
    <>
      {room.isVault && (
        <span>{room.task ?? (room.hasObjective ? UNKNOWN_TASK : 'Clear this room to win the expedition.')}</span>
      )}
      {room.hasObjective && <span>You get one try, and more guards will come.</span>}
      {room.isUnsearched && <span>There is something here to find or to choose.</span>}
      {room.status === 'unknown' && !room.isVault && <span>It is behind a sealed door.</span>}
      {room.status === 'cleared' && <span>Cleared, and safe to cross.</span>}
      {threat && <span style={{ color: threat.colour }}>{threat.verdict}</span>}
      {[...new Map(monsters.map(({ name, description }) => [name, description]))].map(([name, description]) => (
        <span key={name}>
          <b>
            {name} × {monsters.filter((monster) => monster.name === name).length}
          </b>{' '}
          <span className={styles.aside}>{description}</span>
        </span>
      ))}
      {!room.isAllSeen && monsters.length > 0 && <span>There may be more, out of sight.</span>}
      {hazard && (
        <span>
          <b>{hazard.name}</b> costs {hazard.strikes === 'one' ? 'one of the team' : 'everyone'} about {hazard.percent}%
          of their health, once.
        </span>
      )}
      {threat && room.hasSalvage && <span>There is salvage inside.</span>}
      {isNextDoor && (
        <span className={styles.aside}>{isPointer(device) ? press : `Press ${confirm}`} to send the team here.</span>
      )}
    </>
  );
}
