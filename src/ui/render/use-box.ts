import { type RefObject, useLayoutEffect, useState } from 'react';
import { windowBoxOf } from '../theme/window-box';
import type { Box } from './geometry';

/** Where an element lies in the window. Null until it has been laid out with some room. */
export function useBox(ref: RefObject<Element | null>): Box | null {
  const [box, setBox] = useState<Box | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => {
      const measured = windowBoxOf(element);
      const next = measured.width > 0 && measured.height > 0 ? measured : null;
      setBox((known) => (JSON.stringify(known) === JSON.stringify(next) ? known : next));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    // An element can move with the window without changing size.
    window.addEventListener('resize', measure);
    return () => {
      observer.disconnect();
      window.removeEventListener('resize', measure);
    };
  }, [ref]);
  return box;
}
