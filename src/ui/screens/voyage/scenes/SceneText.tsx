import type { ReactNode } from 'react';
import type { SceneView } from '../../../../sims/voyage/view/summary';
import styles from './Scene.module.css';

export interface SceneProps<Kind> {
  scene: Extract<SceneView, { kind: Kind }>;
}

/** A scene's words, and then what can be done about them. */
export function SceneText({ title, text, children }: { title: string; text: string; children?: ReactNode }) {
  return (
    <div className={styles.telling}>
      <div className={styles.words}>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <div className={styles.answers}>{children}</div>
    </div>
  );
}
