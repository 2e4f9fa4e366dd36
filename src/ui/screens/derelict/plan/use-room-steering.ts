// The arrows and the stick go from room to room, and start from the team's.
import type { RefObject } from 'react';
import { flushSync } from 'react-dom';
import { bestOf } from '../../../../kernel/lists';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import { type ActionDetails, useActions } from '../../../input/actions';
import { focused, focusOn } from '../../../input/focus/controls';
import { isFocusFree, isOnGoButton, useFocusIs } from '../../../input/focus/free';
import { costToward, moveFocus } from '../../../input/focus/steering';
import { type Camera, type Steering, toWindow } from '../../../render/camera';
import { centreOf, grown, type Point } from '../../../render/geometry';
import { overlaps, roomBox } from './camera';
import { roomsCalled } from './places';

const isResting = () => isFocusFree() || isOnGoButton();

export function useRoomSteering(
  plan: RefObject<HTMLElement | null>,
  summary: DerelictSummary,
  camera: Camera,
  steering: Steering,
): void {
  function step(way: Point): void {
    const [from] = roomsCalled(summary, [focused().dataset.room ?? summary.room]);
    const ahead = summary.rooms.flatMap((room) => {
      const cost = from && costToward(way, roomBox(from.at, camera.scale), roomBox(room.at, camera.scale));
      return typeof cost === 'number' ? { room, cost } : [];
    });
    const next = bestOf(ahead, ({ cost }) => -cost)?.room;
    if (!next) return moveFocus(way);
    const [middle, at] = [centreOf(camera.frame), toWindow(camera, { x: next.at[0], y: next.at[1] })];
    if (!overlaps(grown(camera.frame, -camera.scale * 0.4), { ...at, width: 0, height: 0 }))
      flushSync(() => steering.panBy({ x: middle.x - at.x, y: middle.y - at.y }));
    const button = plan.current?.querySelector<HTMLElement>(`[data-room="${CSS.escape(next.id)}"]`);
    if (button) focusOn(button);
  }
  const navigate = ({ direction }: ActionDetails) => direction && step(direction);
  // A choice or a fight has the first claim on the arrows.
  const isOn = useFocusIs(isResting) && summary.plan !== null && summary.choice === null;
  useActions({ navigate }, { isOn, repeats: ['navigate'] });
  useActions({ navigate }, { layer: 'focus', within: plan, repeats: ['navigate'] });
}
