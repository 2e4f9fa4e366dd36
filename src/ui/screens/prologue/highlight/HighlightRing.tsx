import { useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { onFrame } from '../../../../store/game/frame-loop';
import { windowBoxOf } from '../../../theme/window-box';
import { controlsFor } from './controls';
import styles from './HighlightRing.module.css';

const SWELL_PX = 18;

/** Rings the control that a cue names. It looks on every frame, since controls move, fold away and give way to the next. */
export function HighlightRing({ highlight }: { highlight: string }) {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      onFrame(() => {
        if (!ring.current) return;
        const box = controlsFor(highlight)
          .flatMap((selector) => document.querySelector(selector) ?? [])
          .map(windowBoxOf)
          .find(({ width }) => width > 0);
        ring.current.hidden = !box;
        if (!box) return;
        const { x, y, width, height } = box;
        Object.assign(ring.current.style, {
          left: `${x}px`,
          top: `${y}px`,
          width: `${width}px`,
          height: `${height}px`,
        });
        ring.current.style.setProperty('--swell', `${1 + SWELL_PX / width} ${1 + SWELL_PX / height}`);
      }),
    [highlight],
  );
  return createPortal(<div ref={ring} hidden data-highlight={highlight} className={styles.ring} />, document.body);
}
