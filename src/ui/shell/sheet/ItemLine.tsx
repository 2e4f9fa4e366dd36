import type { Item, Sheet } from '../../../sims/crew/schema';
import { RARITY_COLOURS, ThingIcon } from '../../art/thing-icons';
import { tint } from '../../theme/tint';
import { itemWords } from './sheet-words';
import styles from './Sheet.module.css';

/** An item, over its numbers in this owner's hands. */
export function ItemLine({ owner, item, count = 1 }: { owner: Sheet; item: Item; count?: number }) {
  return <ItemCard item={item} count={count} note={itemWords(owner, item)} />;
}

export function ItemCard({ item, count, note }: { item: Item; count: number; note: string }) {
  return (
    <span className={styles.item} style={tint(RARITY_COLOURS[item.rarity])}>
      <ThingIcon icon={item.icon} size={20} />
      <span>
        <b>
          {item.name}
          {count > 1 && ` × ${count}`}
        </b>{' '}
        <small>{note}</small>
      </span>
    </span>
  );
}
