import type { ReactNode } from 'react';
import styles from './Splash.module.css';

/** Fills the window while there is no screen to show. */
export function Splash({ children }: { children: ReactNode }) {
  return <main className={styles.splash}>{children}</main>;
}
