import { wearing } from '../../sims/crew/inventory';
import { type Gear, type Sheet, STATS } from '../../sims/crew/schema';
import { statOf, strengthOf } from '../../sims/crew/sheet';
import styles from './Inventory.module.css';
import { capitalised, signed } from './sheet-words';

const MEASURES: [name: string, measure: (sheet: Sheet) => number][] = [
  ...STATS.map((stat): [string, (sheet: Sheet) => number] => [capitalised(stat), (sheet) => statOf(sheet, stat)]),
  ['Damage', strengthOf],
  ['Range', ({ weapon }) => weapon?.range ?? 1],
];

/** The sheet as it is, beside the sheet with this gear on. */
export function Comparison({ sheet, gear }: { sheet: Sheet; gear: Gear }) {
  const changed = wearing(sheet, gear);
  return (
    <table aria-label="Comparison" className={styles.comparison}>
      <thead>
        <tr>
          <th scope="col">Stat</th>
          <th scope="col">{sheet[gear.slot]?.name ?? 'Nothing'}</th>
          <th scope="col">{gear.name}</th>
        </tr>
      </thead>
      <tbody>
        {MEASURES.map(([name, measure]) => {
          const change = measure(changed) - measure(sheet);
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{measure(sheet)}</td>
              <td data-change={Math.sign(change)}>
                {measure(changed)}
                {change !== 0 && ` (${signed(change)})`}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
