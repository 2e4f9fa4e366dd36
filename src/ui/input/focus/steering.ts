// Moves the focus by direction.
import { bestOf } from '../../../kernel/lists';
import type { Box, Point } from '../../render/geometry';
import { windowBoxOf } from '../../theme/window-box';
import { controlsIn, focused, focusOn, isControl, reach, scrollerOf } from './controls';
import { entryOf, panelOf } from './panels';

export { shiftPanel, tab } from './panels';

/** How much a control that lies straight ahead is preferred to one that is near. */
const ASIDE_COST = 3;
const OFF_CENTRE_COST = 0.1;
/** Of a page's height, how far one press scrolls it. */
const SCROLL_STEP = 0.6;

/** A radio button may be unseen, inside the card that stands for it. */
const placeOf = (control: HTMLElement) => windowBoxOf(control.closest('label') ?? control);

/** From where to where a box lies along a direction. */
function span({ x, y, width, height }: Box, along: Point) {
  const ends = [x * along.x + y * along.y, (x + width) * along.x + (y + height) * along.y];
  const [near, far] = [Math.min(...ends), Math.max(...ends)];
  return { near, far, middle: (near + far) / 2 };
}

/** How far off a box is, or null if it does not lie that way. */
export function costToward(direction: Point, from: Box, to: Box): number | null {
  const across = { x: direction.y, y: direction.x };
  const [here, there] = [span(from, direction), span(to, direction)];
  const [ours, theirs] = [span(from, across), span(to, across)];
  const aside = Math.max(0, theirs.near - ours.far + 1, ours.near - theirs.far + 1);
  // Beside it, a box must be mostly past it. Over it, as a button on a card, a little is enough.
  const isAhead = there.middle > here.middle + 1 && (aside === 0 || there.middle > here.far);
  if (!isAhead || (aside === 0 && there.near <= here.near + 1)) return null;
  const offCentre = Math.abs(theirs.middle - ours.middle) + there.middle - here.middle;
  return Math.max(0, there.near - here.far) + aside * ASIDE_COST + offCentre * OFF_CENTRE_COST;
}

function nearest(controls: HTMLElement[], from: HTMLElement, direction: Point): HTMLElement | undefined {
  const here = placeOf(from);
  const ahead = controls.flatMap((control) => {
    const cost = control === from ? null : costToward(direction, here, placeOf(control));
    return cost === null ? [] : [{ control, cost }];
  });
  return bestOf(ahead, ({ cost }) => -cost)?.control;
}

/** How far a control lies beyond what its page shows. */
function distanceOutOf(page: HTMLElement, control: HTMLElement): number {
  const [shown, { x, y, width, height }] = [windowBoxOf(page), placeOf(control)];
  return Math.max(y - shown.y - shown.height, shown.y - y - height, x - shown.x - shown.width, shown.x - x - width);
}

/** Says whether there was any further to go. */
function scroll(page: HTMLElement, { x, y }: Point): boolean {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = page;
  page.scrollBy({ left: x * clientWidth * SCROLL_STEP, top: y * clientHeight * SCROLL_STEP, behavior: 'instant' });
  return Math.abs(page.scrollLeft - scrollLeft) + Math.abs(page.scrollTop - scrollTop) >= 1;
}

/** Puts the focus on a control if it is on none, and says whether it had to. */
export function settleFocus(): boolean {
  const [area, from] = [reach(), focused()];
  if (area.contains(from) && isControl(from)) return false;
  const front = [...area.querySelectorAll<HTMLElement>('[role="dialog"]')].at(-1);
  const isHolder = from !== document.body && area.contains(from);
  const holder = isHolder ? (from.matches(':disabled') ? from.closest('[data-panel], section') : from) : front;
  const entry = (holder && entryOf(holder)) ?? entryOf(area);
  if (entry) focusOn(entry);
  return true;
}

/** Another page is entered at a control that it shows, if it shows any. */
function waysIn(controls: HTMLElement[], from: HTMLElement): HTMLElement[] {
  const placed = controls.map((control) => {
    const page = scrollerOf(control.parentElement);
    return { control, page, isInView: !page || page.contains(from) || distanceOutOf(page, control) < 0 };
  });
  const showing = new Set(placed.filter(({ isInView }) => isInView).map(({ page }) => page));
  return placed.filter(({ page, isInView }) => isInView || !showing.has(page)).map(({ control }) => control);
}

export function moveFocus(direction: Point): void {
  if (settleFocus()) return;
  const from = focused();
  const page = scrollerOf(from);
  const controls = waysIn(controlsIn(reach()), from);
  const within = (area: Element | null) =>
    area
      ? nearest(
          controls.filter((control) => area.contains(control)),
          from,
          direction,
        )
      : undefined;

  // What there is to read on the way is scrolled past, and not skipped.
  const onPage = within(page);
  const isFar = page && (!onPage || distanceOutOf(page, onPage) > windowBoxOf(page).height * SCROLL_STEP);
  if (isFar && scroll(page, direction)) return;
  const panel = panelOf(from);
  const inPanel = onPage && panel?.contains(onPage) ? onPage : within(panel);
  const next = inPanel ?? onPage ?? within(from.closest('[role="dialog"]')) ?? within(reach());
  if (next) focusOn(next);
}
