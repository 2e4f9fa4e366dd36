// Screens hear actions, never keys. A stack of layers decides who hears one.
import { type RefObject, useLayoutEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { PadButton } from '../../store/settings/pad-actions';
import type { Point } from '../render/geometry';
import type { Action } from './bindings';

/** The player cannot move these to other keys. Some are only a gamepad's. */
export type FixedAction =
  | 'help'
  | 'close'
  | 'menu'
  | 'navigate'
  | 'confirm'
  | 'nextPanel'
  | 'previousPanel'
  | 'skipBack'
  | 'skipForward'
  | 'previousEvent'
  | 'nextEvent'
  | 'toStart'
  | 'toEnd'
  | 'anyKey'
  | 'anyButton';
export type AnyAction = Action | FixedAction;

export type Key = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey'>;

export interface ActionDetails {
  shiftKey: boolean;
  /** The control is being held down. */
  isRepeat?: boolean;
  /** With `navigate`: one step, with y pointing down. */
  direction?: Point;
  /** With `anyKey`. */
  key?: Key;
  /** From a gamepad. */
  button?: PadButton;
}

/** From the top down, with what each keeps from those below: all actions, those that it hears, or none. */
const LAYERS = [
  { name: 'rebinding', keeps: 'all' },
  { name: 'help', keeps: 'heard' },
  { name: 'dialog', keeps: 'all' },
  { name: 'tooltip', keeps: 'none' },
  { name: 'replay', keeps: 'heard' },
  { name: 'focus', keeps: 'heard' },
  { name: 'aiming', keeps: 'heard' },
  { name: 'game', keeps: 'heard' },
] as const;
type Layer = (typeof LAYERS)[number]['name'];

export type Handlers = Partial<Record<AnyAction, (details: ActionDetails) => void>>;

interface Options {
  layer?: Layer;
  /** While this is false, it is not on the stack at all. */
  isOn?: boolean;
  /** In a layer that keeps all, it leaves what it does not hear to the listener under it. */
  passesRest?: boolean;
  /** It hears only while the focus is in this element. */
  within?: RefObject<Element | null>;
  /** The actions that it hears again and again while their control is held. */
  repeats?: readonly AnyAction[];
}

interface Listener extends Options {
  layer: Layer;
  handlers: Handlers;
}

/** Oldest first. */
const listeners = new Set<RefObject<Listener>>();

/** Hears these actions for as long as the component is shown. */
export function useActions(handlers: Handlers, { layer = 'game', isOn = true, ...options }: Options = {}): void {
  const listener = useRef<Listener>({ handlers, layer });
  useLayoutEffect(() => {
    listener.current = { handlers, layer, ...options };
  });
  useLayoutEffect(() => {
    if (isOn) listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [isOn]);
}

function listenersIn(name: Layer): RefObject<Listener>[] {
  return [...listeners].filter(
    ({ current: { layer, within } }) => layer === name && (!within || within.current?.contains(document.activeElement)),
  );
}

export const isDialogOpen = () => listenersIn('dialog').length > 0;

/**
 * Fires one press of a control. That may mean several actions, as screens share keys: a listener takes the first that
 * it knows. The result is `blocked` if it would have been heard, but for a layer that keeps all.
 */
export function fireAction(actions: readonly AnyAction[], details: ActionDetails): 'heard' | 'blocked' | 'unheard' {
  const actionFor = ({ current }: RefObject<Listener>) => actions.find((action) => current.handlers[action]);
  const stack = LAYERS.map(({ name, keeps }) => ({ keeps, members: listenersIn(name) }));
  let isHeard = false;
  for (const { keeps, members } of stack) {
    const isKept = keeps === 'all' ? members.length > 0 : keeps === 'heard' && members.some(actionFor);
    // Of two dialogs, the newer one covers the other.
    const covering = members.filter((member) => !member.current.passesRest || actionFor(member)).slice(-1);
    for (const listener of keeps === 'all' ? covering : members) {
      const action = actionFor(listener);
      if (!action || !listeners.has(listener)) continue;
      isHeard = true;
      const { handlers, repeats } = listener.current;
      // Rendered at once, so that a listener that this takes off the screen does not act as well.
      if (!details.isRepeat || repeats?.includes(action)) flushSync(() => handlers[action]?.(details));
    }
    if (isKept) break;
  }
  if (isHeard) return 'heard';
  return stack.some(({ members }) => members.some(actionFor)) ? 'blocked' : 'unheard';
}
