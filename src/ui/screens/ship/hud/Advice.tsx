import { Info, TriangleAlert } from 'lucide-react';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { lessonFor, promptFor, warningFor } from './advice-words';
import styles from './Advice.module.css';
import { useFight } from '../connection';
import { useSelection } from '../selection';

export function Advice({ className = '' }: { className?: string }) {
  const { selection } = useSelection();
  const warning = useFight(({ summary, setup }) => warningFor(summary, setup));
  const lesson = useFight(({ summary }) => (selection && promptFor(selection, summary)) ?? lessonFor(summary));
  const isOver = useFight(({ summary }) => summary.ending !== null);
  const isReplay = useIsReplay();
  const Icon = warning ? TriangleAlert : Info;
  return (
    <p
      data-urgent={warning !== null}
      className={`${styles.advice} ${className}`}
      style={{ visibility: isOver || isReplay ? 'hidden' : undefined }}
    >
      <Icon size={16} />
      {warning ?? lesson}
    </p>
  );
}
