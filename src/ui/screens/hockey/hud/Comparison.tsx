import { rivalOf } from '../../../../sims/hockey/physics/rink';
import type { Side } from '../../../../sims/hockey/schema';
import text from '../../../theme/text.module.css';
import styles from './Comparison.module.css';
import { useMatch } from '../connection';
import { useTeamTint } from '../useTeamTint';

const FIGURE_NAMES = {
  shots: 'Shots',
  saves: 'Saves',
  passesCompleted: 'Passes',
  checks: 'Checks',
  assists: 'Assists',
  penalties: 'Penalties',
};
export type Figure = keyof typeof FIGURE_NAMES;

export const LIVE_FIGURES: readonly Figure[] = ['shots', 'saves', 'passesCompleted', 'checks'];

/** The two teams' figures back to back. Each bar is that team's share. */
export function Comparison({ label, figures }: { label: string; figures: readonly Figure[] }) {
  return (
    <table aria-label={label} className={styles.table}>
      <tbody>
        {figures.map((figure) => (
          <tr key={figure}>
            <Share side="home" figure={figure} />
            <th scope="row" className={text.caption}>
              {FIGURE_NAMES[figure]}
            </th>
            <Share side="away" figure={figure} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Share({ side, figure }: { side: Side; figure: Figure }) {
  const own = useMatch(({ summary }) => summary[side][figure]);
  const rival = useMatch(({ summary }) => summary[rivalOf(side)][figure]);
  const tintOf = useTeamTint();
  return (
    <td style={tintOf(side)}>
      <div className={styles.share} data-side={side}>
        <span className={text.figure}>{own}</span>
        <span className={styles.track}>
          <i style={{ scale: `${own / Math.max(1, own + rival)} 1` }} />
        </span>
      </div>
    </td>
  );
}
