import type { ReactNode } from 'react';
import type { Handlers } from '../../../input/actions';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import text from '../../../theme/text.module.css';
import { useVoyage } from '../connection';
import styles from './RefitDialog.module.css';
import { Scrap } from './Scrap';

interface RefitDialogProps {
  title: string;
  description: ReactNode;
  /** It takes the whole window. */
  isFull?: boolean;
  keys?: Handlers;
  /** Lays out the columns. */
  className: string | undefined;
  onClose: () => void;
  children: ReactNode;
}

/** The frame that the ship, the crew and the store share, with the purse always in view. */
export function RefitDialog({ title, description, isFull, keys, className, onClose, children }: RefitDialogProps) {
  const scrap = useVoyage(({ summary }) => summary.scrap);
  return (
    <Dialog
      title={title}
      description={description}
      keys={keys}
      className={`${styles.dialog} ${isFull ? styles.full : ''}`}
      onDismiss={onClose}
    >
      <div className={styles.tools}>
        <p role="status" aria-label="Scrap" className={styles.purse}>
          <Scrap amount={scrap} /> <span className={text.note}>scrap</span>
        </p>
        <Button hint="cancel" onClick={onClose}>
          Close
        </Button>
      </div>
      <div className={`${styles.body} ${className}`}>{children}</div>
    </Dialog>
  );
}

interface ShelfProps {
  title: string;
  /** Beside the title. */
  note?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A titled list. */
export function Shelf({ title, note, className = '', children }: ShelfProps) {
  return (
    <section data-panel={title} className={styles.shelf}>
      <header>
        <h3 className={text.caption}>{title}</h3>
        <span className={text.note}>{note}</span>
      </header>
      <ul aria-label={title} className={className}>
        {children}
      </ul>
    </section>
  );
}
