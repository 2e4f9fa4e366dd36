import { useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { onFrame } from '../../../../store/game/frame-loop';
import { windowBoxOf } from '../../../theme/window-box';
import { controlsFor } from './controls';
import styles from './HighlightRing.module.css';

const SWELL_PX = 18;
const LOOK_MS = 200;

/** Rings the control that a cue names. It keeps looking, since controls move, fold away and give way to the next. */
export function HighlightRing({ highlight }: { highlight: string }) {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const look = () => ring.current && placeRing(ring.current, highlight);
    const stop = onFrame(look);
    // A control can move while the frame loop sleeps.
    const timer = setInterval(look, LOOK_MS);
    return () => {
      stop();
      clearInterval(timer);
    };
  }, [highlight]);
  return createPortal(<div ref={ring} hidden data-highlight={highlight} className={styles.ring} />, document.body);
}

function placeRing(ring: HTMLElement, highlight: string): void {
  const box = controlsFor(highlight)
    .flatMap((selector) => document.querySelector(selector) ?? [])
    .filter((control) => getComputedStyle(control).visibility !== 'hidden')
    .map(windowBoxOf)
    .find(({ width }) => width > 0);
  ring.toggleAttribute('hidden', !box);
  if (!box) return;
  const { x, y, width, height } = box;
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  ring.style.setProperty('--swell', `${1 + SWELL_PX / width} ${1 + SWELL_PX / height}`);
}
