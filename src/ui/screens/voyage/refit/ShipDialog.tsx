import { MOST } from '../../../../sims/voyage/limits';
import { ShipPortrait } from '../../setup/ShipPortrait';
import { useInterlude } from '../connection';
import { Cargo, Drones, Weapons } from './Armament';
import { RefitDialog, Shelf } from './RefitDialog';
import styles from './ShipDialog.module.css';
import { EmptySlots, ThingCard } from './ThingCard';
import { Upgrades } from './Upgrades';

export function ShipDialog({ onClose }: { onClose: () => void }) {
  const refit = useInterlude()?.refit;
  if (!refit) return null;
  const { spec } = refit;
  const augments = spec.augments ?? [];
  return (
    <RefitDialog
      title={spec.name}
      description="Most bars do nothing until the reactor can power them."
      className={styles.columns}
      onClose={onClose}
    >
      <div className={styles.hull}>
        <div className={styles.portrait}>
          <ShipPortrait ship={spec} />
        </div>
        <Shelf title="Augments" note={`${augments.length} of ${MOST.augments}`}>
          {augments.map((augment) => (
            <ThingCard key={augment.id} thing={{ kind: 'augment', spec: augment }} />
          ))}
          <EmptySlots count={MOST.augments - augments.length} />
        </Shelf>
      </div>
      <div className={styles.systems}>
        <Upgrades refit={refit} />
      </div>
      <div>
        <Weapons refit={refit} />
        <Drones refit={refit} />
        <Cargo refit={refit} />
      </div>
    </RefitDialog>
  );
}
