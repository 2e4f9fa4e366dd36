// The parts of the HUD that lie over the world, for its labels to keep clear of.
import { wake } from '../../store/game/frame-loop';
import { windowBoxOf } from '../theme/window-box';
import { onZoomChange } from '../theme/zoom';
import type { Box } from './geometry';

const elements = new Set<Element>();
let boxes: Box[] = [];
onZoomChange(measure);

/** A ref. They are all measured when any comes, goes or changes its size, and never in a frame. */
export function asOverlay(element: Element | null): (() => void) | undefined {
  if (!element) return undefined;
  const observer = new ResizeObserver(measure);
  elements.add(element);
  observer.observe(element);
  observer.observe(document.documentElement);
  return () => {
    observer.disconnect();
    elements.delete(element);
    measure();
  };
}

export function overlayBoxes(): Box[] {
  return boxes;
}

function measure(): void {
  boxes = [...elements].filter((element) => element.hasChildNodes()).map(windowBoxOf);
  wake();
}
