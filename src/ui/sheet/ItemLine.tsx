import type { Item, Sheet } from '../../sims/crew/schema';
import { RARITY_COLOURS, ThingIcon } from '../kit/thing-icons';
import { tint } from '../kit/tint';
import { itemWords } from './sheet-words';
import styles from './Sheet.module.css';

export function ItemLine({ owner, item, count = 1 }: { owner: Sheet; item: Item; count?: number }) {
  return (
    <span className={styles.item} style={tint(RARITY_COLOURS[item.rarity])}>
      <ThingIcon icon={item.icon} size={20} />
      <span>
        <b>
          {item.name}
          {count > 1 && ` × ${count}`}
        </b>{' '}
        <small>{itemWords(owner, item)}</small>
      </span>
    </span>
  );
}
