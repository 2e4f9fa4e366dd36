import type { ReactNode } from 'react';
import type { Interlude } from '../../../../sims/voyage/view/summary';
import type { RefitCommand } from '../../../../sims/voyage/view/trial';
import { useVoyage } from '../connection';
import { Bays } from './Bays';
import { changesBetween } from './change-words';
import styles from './Dock.module.css';
import { DockedShip } from './DockedShip';
import { useFittingAfter } from './useFitting';
import { Volleys } from './Volleys';

interface DockProps {
  interlude: Interlude;
  /** What the player is thinking of doing. */
  commands: RefitCommand[];
  /** Under the changes. */
  children?: ReactNode;
}

/** The ship, with where a thing would go and what it would change. */
export function Dock({ interlude: { refit, crew }, commands, children }: DockProps) {
  const scrap = useVoyage(({ summary }) => summary.scrap);
  const now = { refit, crew, scrap };
  const after = useFittingAfter(commands);
  return (
    <section aria-label="Your ship" className={styles.dock} data-trying={after !== null}>
      <DockedShip now={now} after={after ?? now} />
      <Bays now={refit} after={after?.refit ?? refit} />
      <div className={styles.panel}>
        {refit.racks.weapon.bars > 0 && <Volleys now={refit} after={after?.refit ?? refit} />}
        <dl aria-label="What would change" className={styles.changes}>
          {changesBetween(now, after ?? now).map(({ name, from, to, isWarning }) => (
            <div key={name}>
              <dt>{name}</dt>{' '}
              <dd>
                {from}
                {to !== from && <b data-warning={isWarning}> → {to}</b>}
              </dd>
            </div>
          ))}
        </dl>
        {children}
      </div>
    </section>
  );
}
