import { useState } from 'react';
import { PALETTE } from '../../../theme/palette';
import { Pips } from '../../../widgets/Pips';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import { Tooltip } from '../../../widgets/Tooltip';
import { useVoyage } from '../connection';
import { LINE_MARKS } from '../scenes/line-marks';
import styles from './Supplies.module.css';

const LOW_FUEL = 3;
const LOW_HULL_SHARE = 1 / 3;

const USES = {
  fuel: 'Each jump burns one.',
  missiles: 'Missiles and bombs spend one a shot.',
  scrap: 'Buys upgrades anywhere, and the rest at stores.',
};

export function Supplies() {
  return (
    <div role="group" aria-label="Supplies" className={styles.supplies}>
      <Hull />
      <Supply name="fuel" />
      <Supply name="missiles" />
      <Supply name="scrap" />
    </div>
  );
}

function Hull() {
  const hull = useVoyage(({ summary }) => summary.hull);
  const maxHull = useVoyage(({ summary }) => summary.maxHull);
  const colour = hull <= maxHull * LOW_HULL_SHARE ? PALETTE.harm : PALETTE.ours;
  return (
    <Tooltip title={`Hull ${hull} of ${maxHull}`} side="bottom" body="At 0 the voyage is over. Stores mend it.">
      <div tabIndex={0} className={`${styles.supply} ${styles.hull}`} style={tint(colour)}>
        <span className={text.figure}>
          HULL {hull}/{maxHull}
        </span>
        <Pips label="Player hull" value={hull} most={maxHull} className={styles.pips} />
        <Change value={hull} />
      </div>
    </Tooltip>
  );
}

function Supply({ name }: { name: keyof typeof USES }) {
  const value = useVoyage(({ summary }) => summary[name]);
  const { Icon, colour } = LINE_MARKS[name];
  return (
    <Tooltip title={`${value} ${name}`} side="bottom" body={USES[name]}>
      <div tabIndex={0} className={styles.supply} data-low={name === 'fuel' && value <= LOW_FUEL}>
        <Icon size={18} color={colour} aria-hidden />
        <b className={text.heading}>{value}</b> <span className={`${text.note} ${styles.name}`}>{name}</span>
        <Change value={value} />
      </div>
    </Tooltip>
  );
}

/** Flashes over its parent, with the difference, whenever the value changes. */
function Change({ value }: { value: number }) {
  const [last, setLast] = useState({ value, by: 0 });
  if (value !== last.value) setLast({ value, by: value - last.value });
  if (last.by === 0) return null;
  return (
    <i
      key={last.value}
      aria-hidden
      data-by={`${last.by > 0 ? '+' : '−'}${Math.abs(last.by)}`}
      className={styles.change}
      style={tint(last.by > 0 ? PALETTE.power : PALETTE.harm)}
    />
  );
}
