import { Zap } from 'lucide-react';
import { needsPower } from '../../../../../sims/ship/systems/list';
import { PALETTE } from '../../../../theme/palette';
import { Panel } from '../../../../widgets/Panel';
import { Pips } from '../../../../widgets/Pips';
import { tint } from '../../../../theme/tint';
import { Tooltip } from '../../../../widgets/Tooltip';
import { useFight } from '../../connection';
import { displayFor } from '../../systems/shown';
import styles from './PowerPanel.module.css';
import { SystemColumn } from './SystemColumn';
import { fullCombatPart } from '../../full-combat/loaded';

const CapacitorColumn = fullCombatPart((parts) => parts.CapacitorColumn);

const MOST_ROOMY_COLUMNS = 5;
const MOST_ROOMY_BARS = 4;
const MOST_NAMED_COLUMNS = 10;

export function PowerPanel({ className = '' }: { className?: string }) {
  const systems = useFight(({ setup }) => setup.player.systems);
  const powered = systems.filter(({ id }) => needsPower(id));
  const hasCapacitor = systems.some(({ id }) => id === 'capacitor');
  const columns = powered.length + Number(hasCapacitor);
  const isDense = columns > MOST_ROOMY_COLUMNS || powered.some(({ bars }) => bars > MOST_ROOMY_BARS);
  return (
    <Panel
      aria-label="Power"
      data-panel="power"
      data-dense={isDense}
      data-packed={columns > MOST_NAMED_COLUMNS}
      className={`${styles.panel} ${className}`}
    >
      <Reactor />
      {hasCapacitor && <CapacitorColumn />}
      {powered.map(({ id, bars }) => (
        <SystemColumn key={id} system={id} bars={bars} />
      ))}
    </Panel>
  );
}

function Reactor() {
  const reactor = useFight(({ summary }) => summary.player.reactor);
  const spare = useFight(({ summary }) => summary.player.sparePower);
  const extra = useFight(({ summary }) => summary.player.extraPower);
  return (
    <Tooltip
      title="Reactor"
      body={`${spare} of ${reactor} bars are spare.${extra ? ` The burst has added ${extra}.` : ''} Take power from one system to give it to another.`}
    >
      <div
        data-powered={spare > 0}
        className={`${styles.column} ${styles.reactor}`}
        style={tint(extra ? displayFor('capacitor').colour : PALETTE.power)}
      >
        <Pips label="Reactor" value={spare} most={reactor} className={styles.cells} />
        <span className={styles.orb}>
          <Zap size={18} />
        </span>
        <span className={styles.name}>{extra ? `${reactor - extra} + ${extra}` : 'Reactor'}</span>
        <span className={styles.note}>{spare} spare</span>
      </div>
    </Tooltip>
  );
}
