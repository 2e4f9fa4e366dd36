import type { Ledger } from '../../../games/debrief/reviewer';
import { sumOf } from '../../../kernel/lists';
import text from '../../theme/text.module.css';
import styles from './Ledgers.module.css';

const MOST_ROWS = 5;

export function Ledgers({ ledgers }: { ledgers: Ledger[] }) {
  return (
    <div className={styles.ledgers}>
      {ledgers.map(({ title, total, isHarm, sources }) => (
        <table key={title} aria-label={title} data-harm={isHarm} className={styles.ledger}>
          <thead>
            <tr>
              <th scope="row" className={text.caption}>
                {title}
              </th>
              <td className={text.figure}>{total}</td>
            </tr>
          </thead>
          <tbody>
            {shortened(sources).map(({ name, amount }) => (
              <tr key={name} style={{ backgroundSize: `${(100 * amount) / total}% 4px, 100% 4px` }}>
                <th scope="row">{name}</th>
                <td className={text.figure}>{amount}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

function shortened(sources: Ledger['sources']): Ledger['sources'] {
  if (sources.length <= MOST_ROWS) return sources;
  const rest = sources.slice(MOST_ROWS - 1);
  return [
    ...sources.slice(0, MOST_ROWS - 1),
    { name: `${rest.length} others`, amount: sumOf(rest, ({ amount }) => amount) },
  ];
}
