import { capitalised } from '../../../kernel/words';
import type { Gear, Sheet } from '../../../sims/crew/schema';
import styles from './Inventory.module.css';
import { signed } from './sheet-words';
import { changesWith } from '../../../sims/crew/preview';

/** The sheet as it is, beside the sheet with this gear on. */
export function Comparison({ sheet, gear }: { sheet: Sheet; gear: Gear }) {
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
        {changesWith(sheet, gear).map(({ name, now, change }) => (
          <tr key={name}>
            <th scope="row">{capitalised(name)}</th>
            <td>{now}</td>
            <td data-change={Math.sign(change)}>
              {now + change}
              {change !== 0 && ` (${signed(change)})`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
