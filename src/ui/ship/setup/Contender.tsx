import { type ReactNode, useCallback } from 'react';
import type { ShipSpec, Side } from '../../../sims/ship/schema';
import { Picture, type PicturePainter } from '../../kit/canvas/Picture';
import text from '../../kit/text.module.css';
import { tint } from '../../kit/tint';
import { SIDE_COLOURS } from '../colours';
import styles from './Contender.module.css';
import { Loadout } from './Loadout';
import { paintPortrait, paintUnknownContact } from './paint-portrait';

/** One side of the fight: the ship drawn large, and what it carries. */
export function Contender({ ship, side, kind }: { ship: ShipSpec; side: Side; kind: string }) {
  const paint = useCallback<PicturePainter>((pen, size) => paintPortrait(pen, size, ship, side), [ship, side]);
  return (
    <Billing side={side} name={ship.name} kind={kind} description={ship.description} paint={paint}>
      <Loadout ship={ship} className={styles.loadout} />
    </Billing>
  );
}

export function UnknownContender() {
  return (
    <Billing
      side="enemy"
      name="Unknown contact"
      kind="Any tier, any temper"
      description="Something in Tarn's colours, closing. You will know its size when it is too late to matter."
      paint={paintUnknownContact}
    />
  );
}

interface BillingProps {
  side: Side;
  name: string;
  kind: string;
  description: string;
  paint: PicturePainter;
  children?: ReactNode;
}

function Billing({ side, name, kind, description, paint, children }: BillingProps) {
  return (
    <section aria-label={name} data-side={side} className={styles.contender} style={tint(SIDE_COLOURS[side])}>
      <div className={styles.stage}>
        <header className={styles.words}>
          <p className={text.caption}>{kind}</p>
          <h2 className={styles.name}>{name}</h2>
          <p className={styles.description}>{description}</p>
        </header>
        <div key={name} className={styles.portrait}>
          <Picture paint={paint} />
        </div>
      </div>
      {children}
    </section>
  );
}
