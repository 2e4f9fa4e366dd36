import type { ReactNode } from 'react';
import { Button } from '../Button';
import { Dialog } from './Dialog';
import styles from './PagedDialog.module.css';
import { Switch } from '../Switch';
import { useHold } from '../host';

interface PagedDialogProps<Page> {
  title: string;
  description: string;
  pages: readonly Page[];
  page: Page | null;
  onPage: (page: Page) => void;
  onClose: () => void;
  /** Beside the pages' buttons. */
  tools?: ReactNode;
  children: ReactNode;
}

/** A large dialog that shows one scrolling page at a time, and holds the game still. */
export function PagedDialog<Page extends string>({
  title,
  description,
  pages,
  page,
  onPage,
  onClose,
  tools,
  children,
}: PagedDialogProps<Page>) {
  useHold();
  return (
    <Dialog title={title} description={description} className={styles.dialog} onDismiss={onClose}>
      <Button hint="cancel" onClick={onClose}>
        Close
      </Button>
      <div className={styles.pages}>
        <Switch choices={pages} chosen={page} onChoose={onPage} />
        {tools}
      </div>
      <section key={page} aria-label={`${title} page`} tabIndex={0} className={styles.page}>
        {children}
      </section>
    </Dialog>
  );
}
