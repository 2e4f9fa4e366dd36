import { Picture } from '../../render/Picture';
import { paintChase, paintRunner } from './paint-cover';
import styles from './TitleArt.module.css';

/** Behind the whole title screen. */
export function TitleArt() {
  return (
    <div className={styles.art}>
      <Picture paint={paintChase} />
      <div className={styles.ship}>
        <Picture paint={paintRunner} />
      </div>
    </div>
  );
}
