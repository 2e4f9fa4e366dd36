import { useStore } from '../../store/game/store';
import { Splash } from '../widgets/Splash';
import styles from '../widgets/Splash.module.css';

export function Loading() {
  const percent = useStore(({ loadedPercent }) => loadedPercent);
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
