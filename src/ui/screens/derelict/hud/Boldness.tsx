import text from '../../../theme/text.module.css';
import { Tooltip } from '../../../widgets/Tooltip';
import { derelict, useDerelict } from '../connection';
import styles from './Console.module.css';

const BOLDEST = 1.5;
const NOTCH = 0.05;

export function Boldness() {
  const threshold = useDerelict(({ summary }) => summary.threshold);
  // A link or a file may ask for more than the slider usually offers.
  const most = useDerelict(({ setup }) => Math.max(BOLDEST, setup.threshold));
  return (
    <div className={styles.boldness}>
      <span className={text.caption}>Careful</span>
      <Tooltip
        title="Boldness"
        body="The team takes any door rated under this. At 1, the two sides are evenly matched."
      >
        <input
          type="range"
          aria-label="Boldness"
          aria-valuetext={`Doors rated under ${threshold}`}
          min={0}
          max={most}
          step={NOTCH}
          value={threshold}
          onChange={({ target }) => derelict.send({ kind: 'set_threshold', value: Number(target.value) })}
        />
      </Tooltip>
      <span className={text.caption}>Bold</span>
      <b className={text.figure}>danger under {threshold}</b>
    </div>
  );
}
