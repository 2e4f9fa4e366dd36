import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../../store/game/store';
import { Button } from '../widgets/Button';
import styles from './Notice.module.css';

/** Why a link or a file did not open. */
export function Notice() {
  const notice = useStore((store) => store.notice);
  return notice !== null && <NoticeBar words={notice} onDismiss={() => useStore.setState({ notice: null })} />;
}

interface NoticeBarProps {
  words: string;
  onDismiss?: () => void;
  /** A button that mends it. */
  children?: ReactNode;
}

export function NoticeBar({ words, onDismiss, children }: NoticeBarProps) {
  return (
    <div className={styles.notice}>
      <p role="alert" className={styles.words}>
        {words}
      </p>
      {children}
      {onDismiss && (
        <Button variant="square" aria-label="Dismiss" onClick={onDismiss}>
          <X size={18} />
        </Button>
      )}
    </div>
  );
}
