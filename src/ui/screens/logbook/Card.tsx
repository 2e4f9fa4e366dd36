import type { ReactNode } from 'react';
import { tint } from '../../theme/tint';
import styles from './Logbook.module.css';

interface CardProps {
  name: string;
  colour: string;
  /** Otherwise its picture is only a shadow. */
  isMet: boolean;
  picture: ReactNode;
  children?: ReactNode;
}

export function Card({ name, colour, isMet, picture, children }: CardProps) {
  return (
    <li data-met={isMet} className={styles.card} style={tint(colour)}>
      <div className={styles.picture}>{picture}</div>
      <h3>{name}</h3>
      {children}
    </li>
  );
}

export function Cards({ label, size, children }: { label: string; size: 'small' | 'large'; children: ReactNode }) {
  return (
    <ul aria-label={label} data-size={size} className={styles.cards}>
      {children}
    </ul>
  );
}
