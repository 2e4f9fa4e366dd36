import { useRef } from 'react';
import styles from './Rink.module.css';

export function Rink({ overlay }: { overlay: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  return <div ref={ref} className={styles.cell} data-overlay={overlay} />;
}
