import { type Action, hasKey, keyName } from '../input/bindings';
import styles from './Kbd.module.css';

/** Shows an action's key. It is hidden from screen readers, so that it stays out of its control's name. */
export function Kbd({ action }: { action: Action }) {
  if (!hasKey(action)) return null;
  return (
    <kbd aria-hidden className={styles.key}>
      {keyName(action)}
    </kbd>
  );
}
