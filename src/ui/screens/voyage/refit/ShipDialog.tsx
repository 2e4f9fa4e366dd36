import { useState } from 'react';
import { MOST } from '../../../../sims/voyage/limits';
import type { RefitView } from '../../../../sims/voyage/view/summary';
import type { RefitCommand } from '../../../../sims/voyage/view/trial';
import { Button } from '../../../widgets/Button';
import { useInterlude } from '../connection';
import { Dock } from '../dock/Dock';
import dock from '../dock/Dock.module.css';
import { PointAt } from '../dock/useFitting';
import { Cargo, Drones, Weapons } from './Armament';
import { RefitDialog } from './RefitDialog';
import styles from './ShipDialog.module.css';
import { EmptySlots } from './wares/ThingCard';
import { Upgrades } from './Upgrades';
import { remarkOn } from './wares/ware-words';
import { WareCard } from './wares/WareCard';
import { quirkWords } from '../../../../sims/ship/view/quirk-words';

const PAGES = ['Systems', 'Weapons and cargo', 'Drones', 'Augments'] as const;

export function ShipDialog({ onClose }: { onClose: () => void }) {
  const interlude = useInterlude();
  const [page, setPage] = useState<(typeof PAGES)[number]>('Systems');
  const [pointed, pointAt] = useState<RefitCommand | null>(null);
  if (!interlude) return null;
  const { refit } = interlude;
  const hasDrones = refit.racks.drone.bars > 0 || refit.spec.drones.length > 0;
  return (
    <RefitDialog
      title={refit.spec.name}
      description={
        refit.spec.quirk
          ? `${refit.spec.quirk.name}: ${quirkWords(refit.spec)}`
          : 'Most bars do nothing until the reactor can power them.'
      }
      isFull
      className={dock.columns}
      onClose={onClose}
    >
      <div className={styles.pages}>
        <div role="group" aria-label="Pages" data-panel="pages" className={dock.tabs}>
          {PAGES.filter((title) => title !== 'Drones' || hasDrones).map((title) => (
            <Button key={title} pressed={title === page} onClick={() => setPage(title)}>
              {title}
            </Button>
          ))}
        </div>
        <PointAt value={pointAt}>
          {page === 'Systems' && <Upgrades refit={refit} />}
          {(page === 'Weapons and cargo' || page === 'Drones') && (
            <div className={styles.racks}>
              {page === 'Drones' ? <Drones refit={refit} /> : <Weapons refit={refit} />}
              <Cargo refit={refit} />
            </div>
          )}
          {page === 'Augments' && <Augments refit={refit} />}
        </PointAt>
      </div>
      <Dock interlude={interlude} commands={pointed ? [pointed] : []} />
    </RefitDialog>
  );
}

function Augments({ refit }: { refit: RefitView }) {
  const things = (refit.spec.augments ?? []).map((spec) => ({ kind: 'augment' as const, spec }));
  return (
    <ul aria-label="Augments" data-panel="augments" className={dock.cards}>
      {things.map((thing) => (
        <li key={thing.spec.id} aria-label={thing.spec.name}>
          <WareCard thing={thing} name={thing.spec.name} remark={remarkOn(thing, { refit, crew: [] })} />
        </li>
      ))}
      <EmptySlots count={MOST.augments - things.length} />
    </ul>
  );
}
