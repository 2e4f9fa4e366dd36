import { Cog } from 'lucide-react';
import styles from './RefitDialog.module.css';
import { Reading } from '../../../widgets/Reading';

export function Scrap({ amount, isBesideLabel }: { amount: number; isBesideLabel?: boolean }) {
  return (
    <span className={styles.scrap}>
      <Cog size="1.1em" aria-hidden />
      {isBesideLabel ? <Reading of={amount} /> : amount}
    </span>
  );
}
