import { useStore } from '../../store/store';
import { Splash } from './Splash';
import styles from './Splash.module.css';

export function Loading() {
  const percent = useStore(({ woundPercent }) => woundPercent);
  return (
    <Splash>
      Warming the reactor…
      {percent !== null && (
        <label className={styles.progress}>
          <progress value={percent} max={100} />
          Reading the replay: {percent}%
        </label>
      )}
    </Splash>
  );
}
