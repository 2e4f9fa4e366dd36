// A gamepad, a keyboard and a thumb, each used as a player would use it.
import { expect, type Locator, type Page } from '@playwright/test';
import { PAD_BUTTONS } from '../../src/store/settings/pad-actions';

const WAYS = ['up', 'down', 'left', 'right'] as const;
type Way = (typeof WAYS)[number];
type Move = Way | 'next';
const BUTTONS = [...PAD_BUTTONS, ...WAYS];
const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', next: 'Tab' };
const MOST_MOVES = 80;

export interface Hands<Control extends string = string> {
  /** How many presses there have been. A test may set it back to 0. */
  presses: number;
  press(control: Control): Promise<void>;
  /** Moves the focus there, by real presses. */
  goTo(target: Locator): Promise<void>;
  /** Goes there, and presses it. */
  choose(target: Locator): Promise<void>;
}

export interface Pad extends Hands<(typeof BUTTONS)[number]> {
  /** Pushes the sticks, as left x, left y, right x, right y, and leaves them there. */
  tilt(...axes: number[]): Promise<void>;
  unplug(): Promise<void>;
}

declare global {
  interface Window {
    fakePad: { set(down: number, axes?: number[]): Promise<void>; tap(down: number): Promise<void>; unplug(): void };
    controlIds?: Element[];
  }
}

/** Runs in the page. */
function plugIn(id: string): void {
  let state = { down: -1, axes: [0, 0, 0, 0] };
  let isPlugged = true;
  let onRead: (() => void) | undefined;
  const pad = () => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === state.down }));
    return { id, index: 0, connected: isPlugged, mapping: 'standard', buttons, axes: state.axes };
  };
  // Only the game's polling counts as a reading, and not its first look for a gamepad.
  let reads = 0;
  const getGamepads = () => {
    if (++reads > 4) onRead?.();
    return [isPlugged ? pad() : null];
  };
  Object.defineProperty(navigator, 'getGamepads', { value: getGamepads, configurable: true });
  const tell = (name: string) => window.dispatchEvent(Object.assign(new Event(name), { gamepad: pad() }));
  const set = (down: number, axes = [0, 0, 0, 0]) => {
    state = { down, axes };
    return new Promise<void>((resolve) => (onRead = resolve));
  };
  window.fakePad = {
    set,
    async tap(down) {
      if (reads <= 4) await set(-1);
      await set(down);
      await set(-1);
    },
    unplug() {
      isPlugged = false;
      tell('gamepaddisconnected');
    },
  };
  tell('gamepadconnected');
}

/** Plugs a gamepad in, before or after `page.goto`. A press lasts until the game has read it once. */
export async function gamepad(page: Page, id = 'Xbox Wireless Controller'): Promise<Pad> {
  await page.addInitScript(plugIn, id);
  await page.evaluate(plugIn, id);
  const pad: Pad = {
    presses: 0,
    async press(button) {
      pad.presses++;
      await page.evaluate((index) => window.fakePad.tap(index), BUTTONS.indexOf(button));
    },
    goTo: (target) => steer(target, false, (move) => pad.press(move === 'next' ? 'rightShoulder' : move)),
    async choose(target) {
      await pad.goTo(target);
      await pad.press('south');
    },
    tilt: (...axes) => page.evaluate((tilts) => window.fakePad.set(-1, tilts), axes),
    unplug: () => page.evaluate(() => window.fakePad.unplug()),
  };
  return pad;
}

export function keyboard(page: Page): Hands {
  const keys: Hands = {
    presses: 0,
    async press(key) {
      keys.presses++;
      await page.keyboard.press(key);
    },
    goTo: (target) => steer(target, true, (move) => keys.press(KEYS[move])),
    async choose(target) {
      await keys.goTo(target);
      await keys.press((await target.evaluate((element) => element.matches('input'))) ? 'Space' : 'Enter');
    },
  };
  return keys;
}

/** Runs in the page. Which control has the focus, and the moves from it, the likeliest first. */
function lookAround(target: Element, isKeyboard: boolean): { at: number; moves: Move[] } | null {
  const from = document.activeElement ?? document.body;
  if (from === target) return null;
  const ids = (window.controlIds ??= []);
  if (!ids.includes(from)) ids.push(from);
  const [a, b] = [from, target].map((element) => (element.closest('label') ?? element).getBoundingClientRect());
  const lead = (gap: number, offset: number) => Math.max(0, gap) + offset / 1000;
  const [dx, dy] = [b.left + b.right - a.left - a.right, b.top + b.bottom - a.top - a.bottom];
  const gains = {
    up: lead(a.top - b.bottom + 1, -dy),
    down: lead(b.top - a.bottom + 1, dy),
    left: lead(a.left - b.right + 1, -dx),
    right: lead(b.left - a.right + 1, dx),
  };
  let ways = (['up', 'down', 'left', 'right'] as const).toSorted((one, other) => gains[other] - gains[one]);
  // These would change a value on the way.
  if (from.matches('[type="range"], [role="slider"]')) ways = ways.filter((way) => way === 'up' || way === 'down');
  const isSameGroup = from.matches('[type="radio"]') && from.getAttribute('name') === target.getAttribute('name');
  if (isKeyboard && from.matches('select, [type="radio"]') && !isSameGroup) ways = [];
  const panel = target.closest('[data-panel]');
  const isElsewhere = panel !== null && panel !== from.closest('[data-panel]');
  return { at: ids.indexOf(from), moves: isElsewhere ? ['next', ...ways] : [...ways, 'next'] };
}

/** Heads for the target, and tries another way whenever it finds itself where it has been. */
async function steer(target: Locator, isKeyboard: boolean, move: (move: Move) => Promise<void>): Promise<void> {
  await expect(target).toBeVisible();
  const visits = new Map<number, number>();
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const view = await target.evaluate(lookAround, isKeyboard);
    if (!view) return;
    const visit = visits.get(view.at) ?? 0;
    visits.set(view.at, visit + 1);
    await move(view.moves[visit % view.moves.length]);
  }
  throw new Error(`The focus never reached ${String(target)}.`);
}

/** Each is 6 px off centre, or just under. */
const SLIPS = [
  [6, 0],
  [-4, 4],
  [0, -6],
  [4, 4],
  [-6, 0],
  [4, -4],
  [0, 6],
  [-4, -4],
];
const taps = new WeakMap<Page, number>();

/** A real touch, off centre in another direction each time. It lands on whatever is there. */
export async function thumb(target: Locator): Promise<void> {
  const page = target.page();
  // Waits until it is still and uncovered, and scrolls to it.
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const count = taps.get(page) ?? 0;
  taps.set(page, count + 1);
  const [dx, dy] = SLIPS[count % SLIPS.length];
  await page.touchscreen.tap(x + width / 2 + dx, y + height / 2 + dy);
}
