import type { ReactNode } from 'react';
import { Panel } from '../../widgets/Panel';
import text from '../../theme/text.module.css';
import styles from './Picker.module.css';

interface PickerProps {
  title: string;
  className?: string | undefined;
  children: ReactNode;
}

/** A titled column of choices. */
export function Picker({ title, className = '', children }: PickerProps) {
  return (
    <Panel role="radiogroup" aria-label={title} className={`${styles.picker} ${className}`}>
      <h2 className={text.caption}>{title}</h2>
      <div className={styles.list}>{children}</div>
    </Panel>
  );
}
