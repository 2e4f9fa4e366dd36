import { TriangleAlert } from 'lucide-react';
import { threatWords } from '../../../../../sims/ship/modifiers/words';
import { SYSTEMS } from '../../../../../sims/ship/systems/list';
import type { ThreatSummary } from '../../../../../sims/ship/view/summary';
import { asOverlay } from '../../../../render/overlays';
import { Bar } from '../../../../shell/game/Bar';
import { secondsIn } from '../../../../shell/game/clock';
import { Tooltip } from '../../../../widgets/Tooltip';
import { fight, useFight } from '../../connection';
import styles from './Notices.module.css';

/** The enemy's countdowns, each with what stops it. */
export function ThreatCues() {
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
    <Tooltip title={title} side="bottom" body={`${advice} ${help}`}>
      <div ref={asOverlay} className={styles.notice} data-urgent={status === 'counting'} data-status={status}>
        <TriangleAlert size={14} />
        <b>{title}</b> <span className={styles.advice}>{advice}</span>
        <b className={styles.wait}>{status === 'stopped' ? 'stopped' : wait}</b>
        <Bar label={title} read={charge} className={styles.fuse} />
      </div>
    </Tooltip>
  );
}

function titleOf({ name, spec, damage, dodgePercent, status }: ThreatSummary): string {
  if (status === 'stopped') return name;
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
