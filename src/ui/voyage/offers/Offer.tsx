import type { ComponentProps, ReactNode } from 'react';
import { Telling } from '../scenes/Telling';
import styles from './Offer.module.css';

/** A scene with something to settle before it is answered. Its buttons stay in view while the rest scrolls. */
export function Offer({ buttons, children, ...words }: ComponentProps<typeof Telling> & { buttons: ReactNode }) {
  return (
    <Telling {...words}>
      <div className={styles.offer}>
        {children}
        <div className={styles.buttons}>{buttons}</div>
      </div>
    </Telling>
  );
}
