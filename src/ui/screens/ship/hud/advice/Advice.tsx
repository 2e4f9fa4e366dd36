import { Info, TriangleAlert } from 'lucide-react';
import { useHints } from '../../../../input/hints';
import { useIsReplay } from '../../../../shell/game/useIsReplay';
import { fullCombat } from '../../full-combat/loaded';
import { duelAdvice } from './basic-advice';
import styles from './Advice.module.css';
import { useFight } from '../../connection';
import { useSelection } from '../../selection';

export function Advice({ className = '' }: { className?: string }) {
  useHints();
  const { selection } = useSelection();
  const full = useFight(({ setup }) => setup.rules.aiming) ? fullCombat() : undefined;
  const warning = useFight(({ summary, setup }) => full?.warningFor(summary, setup) ?? null);
  const lesson = useFight(({ summary }) =>
    full
      ? ((selection && full.promptFor(selection, summary)) ?? full.lessonFor(summary))
      : duelAdvice(selection, summary),
  );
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
