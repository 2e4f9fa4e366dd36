import { useView } from '../../../../store/game/view';
import { Button } from '../../../widgets/Button';
import { useIsUnderWay } from '../../../shell/game/useIsUnderWay';
import { Advice } from './advice/Advice';
import { fight, useFight } from '../connection';
import styles from './Console.module.css';
import { FightLog } from './FightLog';
import { PowerPanel } from './power/PowerPanel';
import { WeaponRack } from './weapons/WeaponRack';
import { fullCombatPart } from '../full-combat/loaded';

const SystemOrders = fullCombatPart((parts) => parts.SystemOrders);

const TABS = ['Weapons', 'Power', 'Systems'] as const;

/** The panels along the bottom. On a small screen, full combat shows one of them at a time, or none. */
export function Console({ hasAdvice, className = '' }: { hasAdvice: boolean; className?: string }) {
  const isUnderWay = useIsUnderWay();
  const isFull = useFight(({ setup }) => setup.rules.aiming);
  const [tab, setTab] = useView('panel', fight.usePlace(), [...TABS, 'none'], 'Weapons');
  return (
    <footer data-over={!isUnderWay} data-tab={isFull ? tab : undefined} className={`${styles.console} ${className}`}>
      {isFull && (
        <div role="group" aria-label="Panels" data-panel="tabs" inert={!isUnderWay} className={styles.tabs}>
          {TABS.map((name) => (
            <Button
              key={name}
              small
              aria-label={`${name} panel`}
              pressed={name === tab}
              onClick={() => setTab(name === tab ? 'none' : name)}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      <div inert={!isUnderWay} className={styles.left}>
        {isFull && <SystemOrders className={styles.systems} />}
        <PowerPanel className={styles.power} />
      </div>
      <div className={styles.right}>
        <div className={styles.fitted}>
          {hasAdvice && <Advice className={styles.advice} />}
          <WeaponRack className={styles.weapons} />
          <FightLog className={styles.log} />
        </div>
      </div>
    </footer>
  );
}
