import type { ComponentProps, ReactNode } from 'react';
import { SceneText } from '../scenes/SceneText';
import styles from './Offer.module.css';

/** A scene with something to settle before it is answered. Its buttons stay in view while the rest scrolls. */
export function Offer({ buttons, children, ...words }: ComponentProps<typeof SceneText> & { buttons: ReactNode }) {
  return (
    <SceneText {...words}>
      <div className={styles.offer}>
        {children}
        <div className={styles.buttons}>{buttons}</div>
      </div>
    </SceneText>
  );
}
