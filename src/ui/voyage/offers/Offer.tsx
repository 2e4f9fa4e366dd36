import type { ReactNode } from 'react';
import text from '../../kit/text.module.css';
import { useSingleClicks } from '../refit/useSingleClicks';
import styles from './Offer.module.css';

interface OfferProps {
  caption: string;
  title: string;
  /** The answers, which stay in view while the rest scrolls. */
  buttons: ReactNode;
  children: ReactNode;
}

/** Something at a beacon that can be taken up, for the map's side panel. */
export function Offer({ caption, title, buttons, children }: OfferProps) {
  return (
    <div className={styles.offer} {...useSingleClicks()}>
      <header>
        <p className={text.caption}>{caption}</p>
        <h2 className={styles.title}>{title}</h2>
      </header>
      {children}
      <div className={styles.buttons}>{buttons}</div>
    </div>
  );
}
