import { X } from 'lucide-react';
import { useStore } from '../../store/store';
import { Button } from '../kit/Button';
import styles from './Notice.module.css';

/** Why a link did not open. */
export function Notice() {
  const notice = useStore((store) => store.notice);
  if (notice === null) return null;
  return (
    <div className={styles.notice}>
      <p role="alert" className={styles.words}>
        {notice}
      </p>
      <Button variant="square" aria-label="Dismiss" onClick={() => useStore.setState({ notice: null })}>
        <X size={18} />
      </Button>
    </div>
  );
}
