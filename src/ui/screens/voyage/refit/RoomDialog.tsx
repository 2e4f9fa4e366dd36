import { sumOf } from '../../../../kernel/lists';
import type { Offer } from '../../../../sims/voyage/view/summary';
import { useInterlude } from '../connection';
import { Offers } from './Offers';
import { Order } from './Order';
import { RefitDialog, Shelf } from './RefitDialog';
import styles from './RoomDialog.module.css';
import { Scrap } from './Scrap';
import { ThingCard } from './wares/ThingCard';

interface RoomDialogProps {
  overflow: Offer[];
  inTheWay: Offer[];
  onClose: () => void;
}

/** A reward does not fit, so the player picks what is broken up: the new thing, or one aboard. */
export function RoomDialog({ overflow, inTheWay, onClose }: RoomDialogProps) {
  const refit = useInterlude()?.refit;
  if (!refit) return null;
  const them = overflow.length === 1 ? 'it' : 'them';
  const worth = sumOf(overflow, ({ price }) => price);
  return (
    <RefitDialog
      title="Make room"
      description="Break up something aboard, or what you have found."
      className={styles.columns}
      onClose={onClose}
    >
      <div>
        <Shelf title="No room for">
          {overflow.map(({ thing }, index) => (
            <ThingCard key={index} thing={thing} />
          ))}
        </Shelf>
        <Order
          name={`Break ${them} up and collect`}
          aria-description={`Gives ${worth} scrap`}
          help="You keep all that is aboard, and take the rest of the reward."
          className={styles.collect}
          command={{ kind: 'collect_reward' }}
        >
          Break {them} up and collect <Scrap amount={worth} isBesideLabel />
        </Order>
      </div>
      <section aria-label="Aboard">
        <Offers offers={inTheWay} refit={refit} />
      </section>
    </RefitDialog>
  );
}
