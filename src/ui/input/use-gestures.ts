import { type DOMAttributes, useEffect, useRef } from 'react';
import type { Steering } from '../render/camera';
import { distanceBetween, type Point, pointBetween } from '../render/geometry';

/** A press that strays less than this many pixels is a click. */
const SLOP = 6;
const ZOOM_PER_WHEEL_PIXEL = 1.002;

/** Drag to pan, and wheel or pinch to zoom. */
export function useGestures({ zoomBy, panBy }: Steering): DOMAttributes<HTMLElement> {
  const fingers = useRef(new Map<number, Point>());
  const isDrag = useRef(false);
  const zoomed = useRef<Event>(null);
  // A trackpad's pinch is a wheel with Ctrl, which zooms the page too. React's own listener cannot prevent that.
  useEffect(() => {
    const keepFromPage = (event: WheelEvent) => event === zoomed.current && event.preventDefault();
    window.addEventListener('wheel', keepFromPage, { passive: false });
    return () => window.removeEventListener('wheel', keepFromPage);
  }, []);
  return {
    onWheel: ({ deltaY, clientX: x, clientY: y, nativeEvent }) => {
      zoomed.current = nativeEvent;
      zoomBy(ZOOM_PER_WHEEL_PIXEL ** -deltaY, { x, y });
    },
    onPointerDown: ({ isPrimary, pointerId, clientX: x, clientY: y }) => {
      if (isPrimary) fingers.current.clear();
      isDrag.current = !isPrimary;
      fingers.current.set(pointerId, { x, y });
    },
    onPointerMoveCapture: ({ buttons, pointerId, clientX: x, clientY: y }) => {
      const [was, now] = [fingers.current.get(pointerId), { x, y }];
      if (!was || buttons === 0 || (!isDrag.current && distanceBetween(was, now) < SLOP)) return;
      isDrag.current = true;
      fingers.current.set(pointerId, now);
      const other = [...fingers.current.values()].find((finger) => finger !== now);
      if (!other) panBy({ x: x - was.x, y: y - was.y });
      else zoomBy(distanceBetween(now, other) / (distanceBetween(was, other) || 1), pointBetween(now, other, 0.5));
    },
    onPointerUp: ({ pointerId }) => fingers.current.delete(pointerId),
    onClickCapture: (event) => {
      if (isDrag.current) event.stopPropagation();
      isDrag.current = false;
    },
  };
}
