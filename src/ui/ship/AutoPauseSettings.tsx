import { changeSettings, PAUSE_CAUSES, type PauseCause, useSettings } from '../../store/settings';
import text from '../kit/text.module.css';
import styles from './AutoPauseSettings.module.css';

const LABELS: Record<PauseCause, string> = {
  weapons_ready: 'Weapons ready',
  boarders: 'Boarders',
  fire: 'Fire',
  breach: 'Breach',
  near_death: 'Crew near death',
};

export function AutoPauseSettings() {
  const chosen = useSettings(({ autoPause }) => autoPause);
  const toggle = (cause: PauseCause) =>
    changeSettings({
      autoPause: chosen.includes(cause) ? chosen.filter((other) => other !== cause) : [...chosen, cause],
    });
  return (
    <fieldset className={styles.settings}>
      <legend className={text.caption}>Pause by itself for</legend>
      {PAUSE_CAUSES.map((cause) => (
        <label key={cause}>
          <input type="checkbox" checked={chosen.includes(cause)} onChange={() => toggle(cause)} /> {LABELS[cause]}
        </label>
      ))}
    </fieldset>
  );
}
