import { useState } from 'react';
import { itemAt } from '../../../../kernel/lists';
import type { Thing } from '../../../../sims/voyage/view/summary';
import { Button } from '../../../widgets/Button';
import { useInterlude } from '../connection';
import { Offers } from './Offers';
import { RefitDialog } from './RefitDialog';
import styles from './StoreDialog.module.css';
import { Supplies } from './Supplies';
import { Wares } from './Wares';

const AISLES: { title: string; kinds: Thing['kind'][] }[] = [
  { title: 'Weapons and drones', kinds: ['weapon', 'drone'] },
  { title: 'Systems and augments', kinds: ['system', 'augment'] },
  { title: 'Crew and gear', kinds: ['crew', 'item'] },
];

export function StoreDialog({ onClose }: { onClose: () => void }) {
  const interlude = useInterlude();
  const [aisle, setAisle] = useState(itemAt(AISLES, 0));
  if (!interlude?.store) return null;
  const { store, refit, crew } = interlude;
  const waresIn = ({ kinds }: typeof aisle) => store.wares.filter(({ thing }) => thing && kinds.includes(thing.kind));
  return (
    <RefitDialog title="Store" description="No refunds, and no questions." className={styles.columns} onClose={onClose}>
      <div className={styles.counter}>
        <Supplies wares={store.wares} />
        <div role="group" aria-label="Aisles" className={styles.aisles}>
          {AISLES.map((other) => (
            <Button key={other.title} pressed={other === aisle} onClick={() => setAisle(other)}>
              {other.title} <span className={styles.count}>{waresIn(other).filter(({ left }) => left > 0).length}</span>
            </Button>
          ))}
        </div>
      </div>
      <div>
        <Wares wares={waresIn(aisle)} racks={refit.racks} ship={refit.spec} crew={crew.map(({ sheet }) => sheet)} />
      </div>
      <section aria-label="Aboard" className={styles.aboard}>
        <Offers offers={store.offers.filter(({ goods }) => aisle.kinds.includes(goods))} way="sell" refit={refit} />
      </section>
    </RefitDialog>
  );
}
