import { Sparkles } from 'lucide-react';
import styles from './Augments.module.css';
import { useFight } from '../connection';

/** Their rules are in the hull panel's tooltip. */
export default function Augments() {
  const augments = useFight(({ setup }) => setup.player.augments);
  return (
    <ul aria-label="Augments" className={styles.augments}>
      {augments?.map(({ name }, index) => (
        <li key={index} className={styles.augment}>
          <Sparkles size={12} />
          <span>{name}</span>
        </li>
      ))}
    </ul>
  );
}
