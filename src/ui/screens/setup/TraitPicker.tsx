import { range } from '../../../kernel/lists';
import { MOST_TRAITS } from '../../../sims/ship/schema';
import { useContenders, usePicks, useTraits } from './picks';
import styles from './TraitPicker.module.css';
import { canTake } from '../../../content/resolve/enemy';

/** A list for each trait that the enemy can have. Those that would not fit it are greyed. */
export function TraitPicker() {
  const all = useTraits();
  const { traits: picked, candidates } = useContenders();
  function pick(slot: number, id: string): void {
    const ids = picked.map((trait) => trait.id).toSpliced(slot, 1, id);
    usePicks.setState({ traits: ids.filter(Boolean) });
  }
  return (
    <div className={styles.traits}>
      {range(Math.min(MOST_TRAITS, picked.length + 1)).map((slot) => (
        <select
          key={slot}
          aria-label={`Enemy trait ${slot + 1}`}
          value={picked[slot]?.id ?? ''}
          onChange={({ target }) => pick(slot, target.value)}
        >
          <option value="">{slot === 0 ? 'No trait' : 'No second trait'}</option>
          {all.map((trait) => (
            <option
              key={trait.id}
              value={trait.id}
              disabled={!candidates.some((ship) => canTake(ship, picked.toSpliced(slot, 1, trait)))}
            >
              {trait.name}
            </option>
          ))}
        </select>
      ))}
    </div>
  );
}
