import { useProfile } from '../../../store/profile/profile';
import styles from './Feats.module.css';

/** Why nothing is being earned, if anything is wrong. */
export function ProfileTrouble({ otherwise }: { otherwise: string }) {
  const { trouble } = useProfile();
  return trouble === null ? otherwise : <span className={styles.trouble}>{trouble}</span>;
}
