import { TriangleAlert } from 'lucide-react';
import { threatWords } from '../../../../sims/ship/modifiers/words';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import type { ThreatSummary } from '../../../../sims/ship/view/summary';
import { Bar } from '../../../shell/game/Bar';
import { secondsIn } from '../../../shell/game/clock';
import { Tooltip } from '../../../widgets/Tooltip';
import { fight, useFight } from '../connection';
import styles from './ScriptCues.module.css';

/** The enemy's countdowns, each with what stops it. */
export default function ThreatCues() {
  const count = useFight(({ summary }) => summary.threats.length);
  return Array.from({ length: count }, (_, index) => <ThreatCue key={index} index={index} />);
}

function ThreatCue({ index }: { index: number }) {
  const useThreat = (read: (threat: ThreatSummary) => string) =>
    useFight(({ summary }) => (summary.threats[index] ? read(summary.threats[index]) : ''));
  const title = useThreat(titleOf);
  const advice = useThreat(adviceOn);
  const help = useThreat(({ spec }) => threatWords(spec));
  const status = useThreat((threat) => threat.status);
  const wait = useThreat(({ stepsLeft }) => secondsIn(stepsLeft));
  function charge(): number {
    const threat = fight.current().summary.threats[index];
    return threat ? 1 - threat.stepsLeft / threat.steps : 1;
  }
  return (
    <Tooltip title={title} side="bottom" body={help}>
      <div className={`${styles.surge} ${styles.threat}`} data-status={status}>
        <TriangleAlert size={22} />
        <p>
          <b className={styles.name}>{title}</b> {advice}
        </p>
        <b className={styles.wait}>{wait}</b>
        <Bar label={title} read={charge} className={styles.fuse} />
      </div>
    </Tooltip>
  );
}

function titleOf({ name, spec, damage, dodgePercent }: ThreatSummary): string {
  const harm = spec.do.ram || spec.do.overload ? ` · ${damage} hull` : '';
  return `${name}${harm}${dodgePercent === null ? '' : ` · ${dodgePercent}% to dodge`}`;
}

function adviceOn({ room, spec, bars, status }: ThreatSummary): string {
  const { name } = SYSTEMS[room];
  if (status === 'stopped') return `Stopped until they mend ${name}.`;
  const target =
    spec.bars === undefined ? `their ${name}` : `${bars === 1 ? 'a bar' : `${bars} bars`} of their ${name}`;
  return `${status === 'held' ? 'Held for now. ' : ''}Break ${target}.`;
}
