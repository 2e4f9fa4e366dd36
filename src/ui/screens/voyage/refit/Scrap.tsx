import { Cog } from 'lucide-react';
import styles from './RefitDialog.module.css';

export function Scrap({ amount }: { amount: number }) {
  return (
    <span className={styles.scrap}>
      <Cog size="1.1em" aria-hidden />
      {amount}
    </span>
  );
}
