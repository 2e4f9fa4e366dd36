import { useState } from 'react';
import type { Debrief, Plotted } from '../../../games/debrief';
import { itemAt, range } from '../../../kernel/lists';
import { capitalised } from '../../../kernel/words';
import { PALETTE } from '../../theme/palette';
import text from '../../theme/text.module.css';
import styles from './Graphs.module.css';
import { Plot } from './Plot';
import { dashOf } from './dashes';
import { momentWords } from './words';

const MOST_ROWS_READ_OUT = 11;

/** Every plot shares one time axis. The figures beside the names are those under the pointer, or else the last. */
export function Graphs({ debrief }: { debrief: Debrief }) {
  const { graphs, times, unit } = debrief;
  const [pointed, setPointed] = useState<number | null>(null);
  const index = pointed ?? times.length - 1;
  const plotOf = (lines: Plotted[], isLane: boolean) => (
    <Plot debrief={debrief} lines={lines} isLane={isLane} onPoint={setPointed} />
  );
  return (
    <div className={styles.graphs}>
      {graphs.map(({ title, inLanes, lines }, place) => (
        <section key={title} aria-hidden data-lanes={inLanes} className={styles.graph}>
          <header className={styles.header}>
            <h3 className={text.caption}>{title}</h3>
            {!inLanes && lines.map((line) => <Key key={line.name} line={line} index={index} />)}
            {place === 0 && <span className={styles.moment}>At {momentWords(itemAt(times, index), unit)}</span>}
          </header>
          {inLanes
            ? lines.map((line) => (
                <div key={line.name} className={styles.lane}>
                  <span className={styles.name}>
                    {line.name} <b className={text.figure}>{line.values[index]}</b>
                  </span>
                  {plotOf([line], true)}
                </div>
              ))
            : plotOf(lines, false)}
        </section>
      ))}
      <GraphsInWords debrief={debrief} />
    </div>
  );
}

function Key({ line: { name, tone, values }, index }: { line: Plotted; index: number }) {
  return (
    <span className={styles.key}>
      <svg width="24" height="2">
        <path d="M0 1H24" stroke={PALETTE[tone]} strokeWidth="2" strokeDasharray={dashOf(tone).join(' ')} />
      </svg>
      {name} <b className={text.figure}>{values[index]}</b>
    </span>
  );
}

/** The same figures at even intervals, for a screen reader. */
function GraphsInWords({ debrief: { graphs, times, unit } }: { debrief: Debrief }) {
  const count = Math.min(MOST_ROWS_READ_OUT, times.length);
  const rows = range(count).map((row) => Math.round((row * (times.length - 1)) / Math.max(1, count - 1)));
  return (
    <div className={styles.unseen}>
      {graphs.map(({ title, lines }) => (
        <table key={title} aria-label={`${title} over time`}>
          <thead>
            <tr>
              <th scope="col">When</th>
              {lines.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((index) => (
              <tr key={index}>
                <th scope="row">{capitalised(momentWords(itemAt(times, index), unit))}</th>
                {lines.map(({ name, values }) => (
                  <td key={name}>{values[index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
