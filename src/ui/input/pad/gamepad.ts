// The one place that reads gamepads. It runs only while one is connected.
import { setPaused, useStore } from '../../../store/game/store';
import { PAD_BUTTONS } from '../../../store/settings/pad-actions';
import { wakeAudio } from '../../audio/synth';
import type { Point } from '../../render/geometry';
import { currentDevice, setDevice } from '../device';
import { focused } from '../focus/controls';
import { settleFocus } from '../focus/steering';
import { learnPrints } from './buttons';
import { pageToScroll, pressButton, pressDirection } from './presses';

/** A timer rather than a frame, so that a screen at rest stays at rest and a slow one misses no press. */
const POLL_MS = 16;
const REPEAT_MS = { first: 400, next: 110 };
/** A dialog that opens by itself must not take a press that was meant for the game. */
const SETTLE_MS = 250;
/** How far a stick is pushed to count, and how far it comes back to stop counting. */
const TILT = { on: 0.6, off: 0.35 };
const SCROLL_PX = 18;
const LOST = 'The gamepad is disconnected.';

/** In the order of the standard gamepad, after `PAD_BUTTONS`. */
const DIRECTIONS: Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

/** By the index of each button that is down, when it next repeats. */
const held = new Map<number, number>();
let timer: ReturnType<typeof setInterval> | undefined;
let usedPad: number | undefined;
let scrolled: Element | null | undefined;
let watched: { element: Element; checkAt: number } | undefined;

const connected = () => navigator.getGamepads().filter((pad) => pad !== null);

/** Call it whenever a gamepad connects. */
export function readGamepads(): void {
  if (useStore.getState().notice === LOST) useStore.setState({ notice: null });
  if (timer !== undefined) return;
  // The press that makes the browser show a gamepad only wakes it.
  for (const pad of connected())
    for (const index of downOn(pad)) {
      held.set(index, Infinity);
      takeUp(pad);
    }
  timer = setInterval(poll, POLL_MS);
}

window.addEventListener('gamepaddisconnected', ({ gamepad }) => {
  if (gamepad.index === usedPad && currentDevice() === 'gamepad') {
    if (useStore.getState().screen === 'game') setPaused(true);
    useStore.setState({ notice: LOST });
    setDevice('keyboard');
  }
  if (connected().some(({ index }) => index !== gamepad.index)) return;
  clearInterval(timer);
  timer = undefined;
  held.clear();
});

/** The left stick counts as the direction that it leans most. */
function downOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const down = buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []));
  const leans = DIRECTIONS.map((way, place) => ({ index: PAD_BUTTONS.length + place, tilt: way.x * x + way.y * y }));
  const lean =
    leans.find(({ index, tilt }) => held.has(index) && tilt > TILT.off) ??
    leans.find(({ tilt }) => tilt > TILT.on && tilt >= Math.max(Math.abs(x), Math.abs(y)));
  return lean ? [...down, lean.index] : down;
}

function takeUp({ id, index }: Gamepad): void {
  usedPad = index;
  learnPrints(id);
  setDevice('gamepad');
  wakeAudio();
}

function poll(): void {
  const now = performance.now();
  const pads = connected();
  const down = new Map(pads.flatMap((pad) => downOn(pad).map((index) => [index, pad] as const)));
  for (const index of held.keys()) if (!down.has(index)) held.delete(index);
  for (const [index, pad] of down) {
    if (now < (held.get(index) ?? 0)) continue;
    const isRepeat = held.has(index);
    held.set(index, now + (isRepeat ? REPEAT_MS.next : REPEAT_MS.first));
    if (!isRepeat) takeUp(pad);
    const [button, direction] = [PAD_BUTTONS[index], DIRECTIONS[index - PAD_BUTTONS.length]];
    if (button) pressButton(button, isRepeat);
    else if (direction) pressDirection(direction, isRepeat);
  }
  // Another kind of device may rest with this axis at one end.
  scrollBy(pads.find(({ index, mapping }) => index === usedPad && mapping === 'standard')?.axes[3] ?? 0);
  if (currentDevice() === 'gamepad') keepFocus(now);
}

function scrollBy(tilt: number): void {
  if (Math.abs(tilt) < TILT.off) scrolled = undefined;
  else if (scrolled === undefined) scrolled = pageToScroll() ?? null;
  scrolled?.scrollBy({ top: tilt * SCROLL_PX, behavior: 'instant' });
}

/** A gamepad has no pointer to fall back on, so some control always has the focus. */
function keepFocus(now: number): void {
  const element = focused();
  if (element === watched?.element) {
    if (now < watched.checkAt) return;
    settleFocus();
  }
  watched = { element, checkAt: now + SETTLE_MS };
}
