import type { Size } from '../render/geometry';

export const PHONE = { width: 640, height: 560 };
export const TABLET_WIDTH = 1000;

/**
 * The names that a style sheet may use, as in `@media (--phone-height)`. They are judged on the room that is left once
 * the interface is zoomed. Each means "no larger than", but for the last two.
 */
export function breakpointsAt({ width, height }: Size): Record<string, boolean> {
  return {
    'small-phone-height': height <= 380,
    'phone-height': height <= PHONE.height,
    'small-laptop-height': height <= 660,
    'laptop-height': height <= 760,
    'phone-width': width <= PHONE.width,
    'sideways-phone-width': width <= 800,
    'tablet-width': width <= TABLET_WIDTH,
    'small-laptop-width': width <= 1100,
    'laptop-width': width <= 1400,
    'upright-phone': width <= PHONE.width && height > PHONE.height,
    'larger-than-tablet': width > TABLET_WIDTH && height > PHONE.height,
  };
}
