import type { ComponentProps, ReactNode } from 'react';
import type { Side } from '../../../sims/ship/schema';
import { Picture } from '../../render/Picture';
import text from '../../theme/text.module.css';
import { tint } from '../../theme/tint';
import { SIDE_COLOURS } from '../../theme/ship-colours';
import styles from './Contender.module.css';
import { Loadout } from './Loadout';
import { paintUnknownContact } from './paint-portrait';
import { ShipPortrait } from './ShipPortrait';

interface ContenderProps extends ComponentProps<typeof ShipPortrait> {
  side: Side;
  kind: string;
}

/** One side of the fight: the ship drawn large, and what it carries. */
export function Contender({ kind, ...sitter }: ContenderProps) {
  const { ship, side } = sitter;
  return (
    <Billing
      side={side}
      name={ship.name}
      kind={kind}
      description={ship.description}
      picture={<ShipPortrait {...sitter} />}
    >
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
      picture={<Picture paint={paintUnknownContact} />}
    />
  );
}

interface BillingProps {
  side: Side;
  name: string;
  kind: string;
  description: string;
  picture: ReactNode;
  children?: ReactNode;
}

function Billing({ side, name, kind, description, picture, children }: BillingProps) {
  return (
    <section aria-label={name} data-side={side} className={styles.contender} style={tint(SIDE_COLOURS[side])}>
      <div className={styles.stage}>
        <header className={styles.words}>
          <p className={text.caption}>{kind}</p>
          <h2 className={styles.name}>{name}</h2>
          <p className={styles.description}>{description}</p>
        </header>
        <div key={name} className={styles.portrait}>
          {picture}
        </div>
      </div>
      {children}
    </section>
  );
}
