import { capitalised } from '../../../../kernel/words';
import { readPastRuns, usePastRuns } from '../../../../store/profile/past-runs';
import text from '../../../theme/text.module.css';
import { Unread } from '../../../shell/saves/Unread';
import styles from './PastRuns.module.css';

const COLUMNS = ['Ended', 'Ship', 'Difficulty', 'Sector', 'Score', 'What decided it', 'Seed'];
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export function PastRuns() {
  const { runs, failure } = usePastRuns();
  if (failure !== null) return <Unread what="past voyages" reason={failure} onRetry={() => void readPastRuns()} />;
  if (runs.length === 0) return <p className={text.note}>No voyage has ended yet, well or badly.</p>;
  const best = Math.max(...runs.map(({ score }) => score));
  return (
    <div className={styles.runs}>
      <table aria-label="Past voyages">
        <thead>
          <tr className={text.caption}>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {runs.map(({ endedAt, ship, difficulty, rank, sector, score, outcome, verdict, seed }) => (
            <tr key={endedAt + seed}>
              <td>{dayOf(endedAt)}</td>
              <td>{ship}</td>
              <td>{rank ? `Rank ${rank}` : capitalised(difficulty)}</td>
              <td>{sector}</td>
              <td className={text.figure}>
                {score} {score === best && <span className={styles.best}>Best</span>}
              </td>
              <td className={styles.verdict}>
                <b data-outcome={outcome}>{capitalised(outcome)}.</b> {verdict}
              </td>
              <td className={styles.seed}>{seed}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function dayOf(timestamp: string): string {
  const time = Date.parse(timestamp);
  return Number.isNaN(time) ? 'Unknown' : DAY.format(time);
}
