import type { ForecastRow, Split } from '../../../../games/forecast';
import type { Rate } from '../../../../games/totals';
import type { PresetId } from '../../../../sims/ship/schema';
import { OrderButton } from '../../../shell/game/OrderButton';
import { fight, useFight } from '../connection';
import { PRESET_NAMES, splitOf } from '../hud/weapons/preset-words';
import styles from './ForecastPanel.module.css';

interface SplitRowProps {
  split: Split;
  /** Missing until the first tries are in. */
  row: ForecastRow | undefined;
  onApplied: () => void;
}

const percent = (share: number) => String(Math.round(share * 100));
const tenths = (value: number) => value.toFixed(1);

export function SplitRow({ split, row, onApplied }: SplitRowProps) {
  return (
    <tr>
      <th scope="row">{split === 'current' ? 'As it is' : PRESET_NAMES[split]}</th>
      <td>{row && <Band {...row.wins} />}</td>
      <td>{row ? <Chance {...row.wins} /> : '…'}</td>
      <td>{row ? <Chance {...row.defeats} /> : '…'}</td>
      <td>{row ? <HullCost {...row.hullCost} /> : '…'}</td>
      <td>{split !== 'current' && <Apply preset={split} onApplied={onApplied} />}</td>
    </tr>
  );
}

/** The interval, on a track from 0 to 100%, with a mark at the rate. */
function Band({ rate, low, high }: Rate) {
  return (
    <span aria-hidden className={styles.track}>
      <span className={styles.band} style={{ left: `${low * 100}%`, right: `${100 - high * 100}%` }} />
      <span className={styles.mark} style={{ left: `${rate * 100}%` }} />
    </span>
  );
}

function Chance({ rate, low, high }: Rate) {
  return <Estimate figure={`${percent(rate)}%`} low={percent(low)} high={percent(high)} />;
}

function HullCost({ mean, low, high }: ForecastRow['hullCost']) {
  return <Estimate figure={tenths(mean)} low={tenths(low)} high={tenths(high)} />;
}

function Estimate({ figure, low, high }: { figure: string; low: string; high: string }) {
  return (
    <>
      <b>{figure}</b>{' '}
      <small>
        {low}–{high}
      </small>
    </>
  );
}

function Apply({ preset, onApplied }: { preset: PresetId; onApplied: () => void }) {
  const split = useFight(({ summary }) => splitOf(summary, preset));
  function give(): string | null {
    const reason = fight.send({ kind: 'preset', preset });
    if (reason === null) onApplied();
    return reason;
  }
  return (
    <OrderButton name={`Apply ${PRESET_NAMES[preset]}`} help={split} sound="powerUp" give={give}>
      Apply
    </OrderButton>
  );
}
