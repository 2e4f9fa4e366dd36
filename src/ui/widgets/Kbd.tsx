import type { Action } from '../input/bindings';
import { useControlName } from '../input/hints';
import styles from './Kbd.module.css';
import { Reading } from './Reading';

/** Shows an action's key or button. It is hidden from screen readers, so that it stays out of its control's name. */
export function Kbd({ action, isInControl }: { action: Action; isInControl?: boolean }) {
  const name = useControlName(action);
  if (!name) return null;
  return (
    <kbd aria-hidden className={styles.key}>
      {isInControl ? <Reading of={name} /> : name}
    </kbd>
  );
}
