import type { ReactNode } from 'react';
import type { SceneView } from '../../../../sims/voyage/view/summary';
import styles from './Scene.module.css';

export interface SceneProps<Kind> {
  scene: Extract<SceneView, { kind: Kind }>;
}

interface SceneTextProps {
  title: string;
  text: string;
  speech?: ReactNode;
  children?: ReactNode;
}

/** A scene's words, and then what can be done about them. */
export function SceneText({ title, text, speech, children }: SceneTextProps) {
  return (
    <>
      <div className={styles.words}>
        <h2>{title}</h2>
        <p>{text}</p>
        {speech}
      </div>
      <div data-first className={styles.answers}>
        {children}
      </div>
    </>
  );
}
