// What the picked ship has to earn, and what earns it.
import { Medal } from 'lucide-react';
import { useState } from 'react';
import type { ShipSpec } from '../../../../sims/ship/schema';
import type { ShipUnlock } from '../../../../sims/voyage/feats/schema';
import text from '../../../theme/text.module.css';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { Panel } from '../../../widgets/Panel';
import { Pips } from '../../../widgets/Pips';
import { FEATS } from '../../../../content/feat-content';
import { Feats } from '../../logbook/Feats';
import { useProgress } from '../../logbook/useProgress';
import styles from './HangarScreen.module.css';

export function FeatsPanel({ ship }: { ship: ShipSpec }) {
  return (
    <Panel aria-label="Feats" className={styles.feats}>
      <h2 className={text.caption}>Feats, each in one voyage</h2>
      <Feats ship={ship} progress={useProgress()} />
    </Panel>
  );
}

/** In place of the panel, on a screen with no room for that. */
export function FeatsButton({ ship }: { ship: ShipSpec }) {
  const progress = useProgress();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" className={styles.featsButton} onClick={() => setOpen(true)}>
        <Medal size={18} />
        Feats
      </Button>
      {isOpen && (
        <Dialog title={ship.name} description="Each feat is earned in one voyage, won or lost." onDismiss={close}>
          <Feats ship={ship} progress={progress} />
          <Button hint="cancel" onClick={close}>
            Close
          </Button>
        </Dialog>
      )}
    </>
  );
}

export function HowToEarn({ unlock }: { unlock: ShipUnlock }) {
  const { voyages, bestAt } = useProgress();
  const feat = FEATS.find(({ id }) => id === unlock.feat);
  return (
    <Panel aria-label="How to earn it" className={styles.earning}>
      <h2 className={text.caption}>How to earn it</h2>
      <p>{unlock.hint}</p>
      {feat && <Way name={`${feat.name}: ${feat.description}`} value={bestAt.get(feat.id) ?? 0} most={feat.goal} />}
      {unlock.voyages && <Way name="Voyages ended" value={voyages.length} most={unlock.voyages} />}
    </Panel>
  );
}

function Way({ name, value, most }: { name: string; value: number; most: number }) {
  return (
    <div className={styles.way}>
      <span className={text.note}>{name}</span>
      <b className={text.figure}>{`${value} of ${most}`}</b>
      <Pips label={name} value={value} most={most} />
    </div>
  );
}
