import { useEffect } from 'react';
import { create } from 'zustand';
import { playSound } from '../../audio/synth';
import styles from './refusal.module.css';
import { windowBoxOf } from '../../theme/window-box';
import { interfaceZoom } from '../../theme/zoom';

const SHOWN_MS = 2200;
/** Room for the widest bubble, so that it stays in the window. */
const MARGIN = { side: 130, top: 64 };

interface ClientPoint {
  x: number;
  y: number;
}

interface Bubble extends ClientPoint {
  reason: string;
  /** Rises with each refusal, so that the same one twice is shown and announced twice. */
  serial: number;
}

const useBubble = create<{ bubble: Bubble | null }>(() => ({ bubble: null }));

/** Says why an action was refused, where the player is looking: over a control, or at a point in the window. */
export function showRefusal(reason: string, at: Element | ClientPoint): void {
  const { x, y } = at instanceof Element ? topOf(at) : at;
  const zoom = interfaceZoom();
  useBubble.setState(({ bubble }) => ({
    bubble: {
      reason,
      serial: (bubble?.serial ?? 0) + 1,
      x: Math.max(MARGIN.side, Math.min(x / zoom, window.innerWidth / zoom - MARGIN.side)),
      y: Math.max(MARGIN.top, y / zoom),
    },
  }));
  playSound('refusal');
}

export function RefusalBubble() {
  const { bubble } = useBubble();
  useEffect(() => {
    if (!bubble) return undefined;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [bubble]);
  useEffect(() => dismiss, []);
  if (!bubble) return null;
  return (
    <div
      key={bubble.serial}
      role="alert"
      data-refusal
      className={styles.bubble}
      style={{ left: bubble.x, top: bubble.y }}
    >
      {bubble.reason}
    </div>
  );
}

function dismiss(): void {
  useBubble.setState({ bubble: null });
}

function topOf(element: Element): ClientPoint {
  const { x, y, width } = windowBoxOf(element);
  return { x: x + width / 2, y };
}
