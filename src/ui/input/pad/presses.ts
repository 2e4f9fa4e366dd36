// What a gamepad's buttons and sticks do.
import type { PadButton } from '../../../store/settings/pad-actions';
import type { Point } from '../../render/geometry';
import { type AnyAction, fireAction } from '../actions';
import { focused, reach, scrollerOf, scrolls } from '../focus/controls';
import { moveFocus, settleFocus, shiftPanel } from '../focus/steering';
import { actionsOn } from './buttons';
import { adjust, holdList, isHeld } from './fields';

const BACK: AnyAction[] = ['cancel', 'close'];

export function pressButton(button: PadButton, isRepeat: boolean): void {
  const actions = actionsOn(button);
  const fire = (fired: AnyAction[]) => fireAction(fired, { shiftKey: false, isRepeat, button }) === 'heard';
  const control = focused();
  if (isHeld(control) && (actions.includes('confirm') || actions.includes('cancel'))) {
    if (!isRepeat) holdList(control, false);
    return;
  }
  // Before `close`, as the east button can be bound like any other.
  if (fire(['anyButton']) || fire(actions.includes('cancel') ? BACK : actions) || isRepeat) return;
  if (actions.includes('confirm')) pressFocused();
  else if (actions.includes('nextPanel')) shiftPanel(1);
  else if (actions.includes('previousPanel')) shiftPanel(-1);
  // Where there is nothing to pause, it opens and closes the menu.
  else if (actions.includes('pause')) fire(['menu', 'close']);
}

function pressFocused(): void {
  if (settleFocus()) return;
  const control = focused();
  if (control instanceof HTMLSelectElement) holdList(control, true);
  else control.click();
}

export function pressDirection(direction: Point, isRepeat: boolean): void {
  const control = focused();
  if (adjust(control, direction)) return;
  const isAlongTimeline = direction.x !== 0 && control.matches('[role="slider"]');
  const action = isAlongTimeline ? (direction.x > 0 ? 'skipForward' : 'skipBack') : 'navigate';
  if (fireAction([action], { shiftKey: false, isRepeat, direction }) !== 'heard') moveFocus(direction);
}

/** The page with the focus, or else the tallest that there is. */
export function pageToScroll(): Element | undefined {
  const tallest = () =>
    [...reach().querySelectorAll('*')].filter(scrolls).toSorted((a, b) => b.clientHeight - a.clientHeight)[0];
  return scrollerOf(focused()) ?? tallest();
}
