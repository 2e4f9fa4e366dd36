import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../../store/game/store';
import { Button } from '../widgets/Button';
import styles from './Notice.module.css';

/** Why a link or a file did not open, or what a challenge sets. */
export function Notice() {
  const notice = useStore((store) => store.notice);
  const isNews = useStore(({ slot }) => slot?.challenge === notice);
  return (
    notice !== null && (
      <NoticeBar words={notice} isNews={isNews} onDismiss={() => useStore.setState({ notice: null })} />
    )
  );
}

interface NoticeBarProps {
  words: string;
  /** Nothing has gone wrong. */
  isNews?: boolean;
  onDismiss?: () => void;
  /** A button that mends it. */
  children?: ReactNode;
}

export function NoticeBar({ words, isNews, onDismiss, children }: NoticeBarProps) {
  return (
    <div className={styles.notice} data-news={isNews}>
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
