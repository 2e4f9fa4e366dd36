import type { ReportLine } from '../../../../sims/voyage/schema';
import { PALETTE } from '../../../theme/palette';
import { tint } from '../../../theme/tint';
import { LINE_MARKS } from './line-marks';
import styles from './Lines.module.css';

const STAGGER_MS = 110;

/** Gains and losses, arriving one by one. Spoils are shown larger. */
export function Lines({ lines, areSpoils = false }: { lines: readonly ReportLine[]; areSpoils?: boolean }) {
  if (lines.length === 0) return null;
  return (
    <ul aria-label={areSpoils ? 'Spoils' : 'Results'} data-spoils={areSpoils} className={styles.lines}>
      {lines.map(({ about, text, note, isLoss }, index) => {
        const { Icon, colour } = LINE_MARKS[about];
        const style = { ...tint(isLoss ? PALETTE.harm : colour), animationDelay: `${index * STAGGER_MS}ms` };
        return (
          <li key={index} data-loss={isLoss} style={style}>
            <Icon size={areSpoils ? 22 : 17} aria-hidden />{' '}
            {note ? (
              <span>
                {text} <small>{note}</small>
              </span>
            ) : (
              text
            )}
          </li>
        );
      })}
    </ul>
  );
}
