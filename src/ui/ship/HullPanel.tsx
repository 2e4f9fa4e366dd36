import { Flame, Shield } from 'lucide-react';
import { STEPS_PER_SECOND } from '../../kernel/contract';
import type { Side } from '../../sims/ship/schema';
import { Panel } from '../kit/Panel';
import { Pips } from '../kit/Pips';
import text from '../kit/text.module.css';
import { tint } from '../kit/tint';
import { Tooltip } from '../kit/Tooltip';
import { SIDE_COLOURS, SYSTEM_COLOURS } from './colours';
import { useFight } from './connection';
import styles from './HullPanel.module.css';

const SIDE_NAMES: Record<Side, string> = { player: 'Player', enemy: 'Enemy' };

export function HullPanel({ side }: { side: Side }) {
  const { name, hull: maxHull } = useFight(({ setup }) => setup[side]);
  const hull = useFight(({ summary }) => summary[side].hull);
  return (
    <Tooltip title={name} side="bottom" body={<Defences side={side} />}>
      <Panel data-side={side} className={styles.panel} style={tint(SIDE_COLOURS[side])}>
        <div className={styles.row}>
          <h2 className={text.heading}>{`${SIDE_NAMES[side].toUpperCase()} ${hull}/${maxHull}`}</h2>
          <span className={`${text.note} ${styles.name}`}>{name}</span>
          {side === 'player' ? <Guard /> : <Threat />}
        </div>
        <Pips label={`${SIDE_NAMES[side]} hull`} value={hull} most={maxHull} className={styles.pips} />
      </Panel>
    </Tooltip>
  );
}

function Defences({ side }: { side: Side }) {
  return useFight(({ summary }) => {
    const { hull, maxHull, shields, maxShields, evasion } = summary[side];
    return `Hull ${hull} of ${maxHull}: at 0 the ship is lost. Shield layers ${shields} of ${maxShields}. Evasion ${evasion}%.`;
  });
}

function Guard() {
  const shields = useFight(({ summary }) => summary.player.shields);
  const evasion = useFight(({ summary }) => summary.player.evasion);
  return (
    <span className={`${text.figure} ${styles.readout}`}>
      <Shield role="img" aria-label="Shield layers" size={17} color={SYSTEM_COLOURS.shields} /> {shields}
      <Flame role="img" aria-label="Evasion" size={17} color={SYSTEM_COLOURS.engines} /> {evasion}%
    </span>
  );
}

function Threat() {
  const seconds = useFight(({ summary, status }) => {
    const steps = Math.min(...summary.enemy.weapons.map(({ stepsToFull }) => stepsToFull ?? Infinity));
    return status === 'realtime' && steps < Infinity ? Math.ceil(steps / STEPS_PER_SECOND) : null;
  });
  return (
    seconds !== null && (
      <span className={`${text.figure} ${styles.readout} ${styles.threat}`}>Fires in {seconds} s</span>
    )
  );
}
