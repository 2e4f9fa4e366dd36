import { Shirt } from 'lucide-react';
import type { SeasonView } from '../../../../sims/voyage/view/station-summary';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import styles from './SeasonDialog.module.css';

export function SeasonDialog({ season, onClose }: { season: SeasonView; onClose: () => void }) {
  const table = (
    <table aria-label="League table" className={styles.table}>
      <thead className={text.caption}>
        <tr>
          <th>Team</th>
          <th>Won</th>
          <th>Lost</th>
          <th>Results</th>
        </tr>
      </thead>
      <tbody>
        {season.table.map(({ id, name, colour, won, lost, wins, timesBacked }, place) => (
          <tr key={id} style={tint(colour)} data-backed={timesBacked > 0}>
            <th scope="row">
              <span className={text.note}>{place + 1}</span> <Shirt size={18} aria-hidden /> {name}{' '}
              {timesBacked > 0 && (
                <span className={text.note}>backed {['once', 'twice'][timesBacked - 1] ?? `${timesBacked} times`}</span>
              )}
            </th>
            <td className={text.figure}>{won}</td>
            <td className={text.figure}>{lost}</td>
            <td className={styles.results}>
              {wins.map((isWin, round) => (
                <span key={round} data-won={isWin}>
                  {isWin ? 'W' : 'L'}
                </span>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <Dialog
      title="The season"
      description={stateOf(season)}
      details={table}
      onDismiss={onClose}
      className={styles.dialog}
    >
      <Button small onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}

function stateOf({ rounds, table, champion }: SeasonView): string {
  const winner = table.find(({ id }) => id === champion);
  if (winner) return `The ${winner.name} won the final.`;
  const played = Math.min(...table.map(({ wins }) => wins.length));
  return `${played} of ${rounds} rounds played. The top two meet in the final, at the last sector's station. Of teams that are level, the one that beat better sides is higher.`;
}
