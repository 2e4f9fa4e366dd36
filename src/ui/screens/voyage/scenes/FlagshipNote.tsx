import { useLayoutEffect, useRef } from 'react';
import { scrollerOf } from '../../../input/focus/controls';
import { useVoyage } from '../connection';
import styles from './FlagshipNote.module.css';

/** Which flagship waits, and what to build against it. It starts open only if it fits. */
export function FlagshipNote({ startsOpen }: { startsOpen: boolean }) {
  const name = useVoyage(({ summary }) => summary.flagship.name);
  const description = useVoyage(({ summary }) => summary.flagship.description);
  const note = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (note.current && scrollerOf(note.current)) note.current.open = false;
  }, [startsOpen]);
  return (
    <details
      ref={note}
      className={styles.note}
      open={startsOpen}
      onToggle={({ currentTarget }) => scrollerOf(currentTarget) && currentTarget.scrollIntoView({ block: 'nearest' })}
    >
      <summary>
        The last fight: Tarn’s <b>{name}</b>
      </summary>
      {description}
    </details>
  );
}
