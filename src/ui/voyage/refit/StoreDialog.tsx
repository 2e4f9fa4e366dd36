import { useInterlude } from '../connection';
import { Offers } from './Offers';
import { RefitDialog } from './RefitDialog';
import styles from './StoreDialog.module.css';
import { Supplies } from './Supplies';
import { Wares } from './Wares';

export function StoreDialog({ onClose }: { onClose: () => void }) {
  const interlude = useInterlude();
  if (!interlude?.store) return null;
  const { store, refit, crew } = interlude;
  return (
    <RefitDialog title="Store" description="No refunds, and no questions." className={styles.columns} onClose={onClose}>
      <section aria-label="For sale">
        <Supplies wares={store.wares} />
        <Wares wares={store.wares} spec={refit.spec} crew={crew.map(({ sheet }) => sheet)} />
      </section>
      <section aria-label="Aboard" className={styles.aboard}>
        <Offers offers={store.offers} refit={refit} />
      </section>
    </RefitDialog>
  );
}
