import { useState } from 'react';
import type { Item, Sheet } from '../../../sims/crew/schema';
import { Button } from '../../widgets/Button';
import { showRefusal } from '../game/refusal';
import text from '../../theme/text.module.css';
import { InPlay } from '../game/InPlay';
import { Comparison } from './Comparison';
import styles from './Inventory.module.css';
import { ItemLine } from './ItemLine';
import { stacksOf } from './stacks';

interface InventoryProps {
  sheet: Sheet;
  /** Uses a consumable or puts gear on. Returns the reason if that is refused. */
  onUse: (item: Item) => string | null;
  /** For the button, where a consumable is not used at once. */
  consumableVerb?: string;
  /** In place of an empty list. */
  emptyNote?: string;
}

export function Inventory({
  sheet,
  onUse,
  consumableVerb = 'Use',
  emptyNote = `${sheet.name} carries nothing.`,
}: InventoryProps) {
  const [pickedId, pick] = useState<string>();
  const picked = sheet.items.find(({ id }) => id === pickedId) ?? sheet.items[0];
  if (!picked) return <p className={text.note}>{emptyNote}</p>;
  return (
    <div className={styles.inventory}>
      <div role="group" aria-label="Carried" className={styles.carried}>
        {stacksOf(sheet.items).map(({ item, count }) => (
          <button key={item.id} type="button" aria-pressed={item.id === picked.id} onClick={() => pick(item.id)}>
            <ItemLine owner={sheet} item={item} count={count} />
          </button>
        ))}
      </div>
      <div className={styles.detail}>
        <h3 className={text.caption}>
          {picked.name} · {picked.rarity}
        </h3>
        <p className={text.note}>{picked.description}</p>
        {picked.slot !== 'consumable' && <Comparison sheet={sheet} gear={picked} />}
        <InPlay>
          <Button
            variant="go"
            onClick={({ currentTarget }) => {
              const reason = onUse(picked);
              if (reason !== null) showRefusal(reason, currentTarget);
            }}
          >
            {picked.slot === 'consumable' ? consumableVerb : 'Equip'}
          </Button>
        </InPlay>
      </div>
    </div>
  );
}
