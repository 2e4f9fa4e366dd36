import { DeeperButton } from '../../shell/ending/DeeperButton';
import { EndDialog } from '../../shell/ending/EndDialog';
import styles from './BattleEnd.module.css';
import { reportedBattle } from './connection';
import { reportOf, useOutcome } from './outcome';

/** `isDocked` keeps it to one side, so that the log can be read. */
export function BattleEnd({ isDocked }: { isDocked: boolean }) {
  const outcome = useOutcome();
  if (!outcome) return null;
  return (
    <EndDialog
      outcome={outcome}
      report={reportOf(outcome, reportedBattle().summary)}
      className={isDocked ? styles.docked : ''}
    >
      {outcome === 'victory' && <DeeperButton />}
    </EndDialog>
  );
}
