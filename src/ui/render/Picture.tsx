import { useEffect, useRef } from 'react';
import { zoomOf } from '../theme/window-box';
import styles from './canvas.module.css';
import type { Size } from './geometry';
import type { Pen } from './pen/shapes';
import { onCanvasReset, pixelRatio } from './sprite';

export type PicturePainter = (pen: Pen, size: Size) => void;

/** A decorative plain canvas that fills its parent, and is painted again when that changes size. */
export function Picture({ paint }: { paint: PicturePainter }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const observer = new ResizeObserver(() => repaint(canvas, paint));
    observer.observe(canvas);
    const stop = onCanvasReset(() => repaint(canvas, paint));
    return () => {
      observer.disconnect();
      stop();
    };
  }, [paint]);
  return <canvas ref={ref} className={styles.picture} aria-hidden />;
}

function repaint(canvas: HTMLCanvasElement, paint: PicturePainter): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  const pen = canvas.getContext('2d');
  if (!pen || width === 0 || height === 0) return;
  const ratio = pixelRatio() * zoomOf(canvas);
  canvas.width = width * ratio;
  canvas.height = height * ratio;
  pen.scale(ratio, ratio);
  paint(pen, { width, height });
}
