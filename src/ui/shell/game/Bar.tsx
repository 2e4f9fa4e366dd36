import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useMeterStore } from '../../../store/game/hud-store';
import styles from './Bar.module.css';

interface BarProps {
  label: string;
  /** How full it is now, from 0 to 1. Asked as the game moves, and drawn without a render. */
  read: () => number;
  className?: string;
}

export function Bar({ label, read, className = '' }: BarProps) {
  const track = useRef<HTMLSpanElement>(null);
  const fill = useRef<HTMLElement>(null);
  const draw = useEffectEvent(() => {
    const percent = String(Math.floor(read() * 100));
    if (!track.current || track.current.getAttribute('aria-valuenow') === percent) return;
    track.current.setAttribute('aria-valuenow', percent);
    fill.current?.style.setProperty('--fill', `${percent}%`);
  });
  useLayoutEffect(() => {
    draw();
    return useMeterStore.subscribe(() => draw());
  }, []);
  return (
    <span ref={track} role="progressbar" aria-label={label} className={`${styles.bar} ${className}`}>
      <span ref={fill} className={styles.fill} />
    </span>
  );
}
