import { Panel } from '../../../../widgets/Panel';
import { useIsUnderWay } from '../../../../shell/game/useIsUnderWay';
import text from '../../../../theme/text.module.css';
import { useFight } from '../../connection';
import { AutomaticCard } from './AutomaticCard';
import styles from './WeaponRack.module.css';
import { fullCombatPart } from '../../full-combat/loaded';

const WeaponCard = fullCombatPart((parts) => parts.WeaponCard);
const DroneCard = fullCombatPart((parts) => parts.DroneCard);
const RackOrders = fullCombatPart((parts) => parts.RackOrders);

export function WeaponRack({ className = '' }: { className?: string }) {
  const { weapons, drones } = useFight(({ setup }) => setup.player);
  const { aiming, presets } = useFight(({ setup }) => setup.rules);
  const isUnderWay = useIsUnderWay();
  const Card = aiming ? WeaponCard : AutomaticCard;
  return (
    <Panel
      aria-label="Armament"
      data-panel="weapons"
      inert={!isUnderWay}
      data-aiming={aiming}
      className={`${styles.rack} ${className}`}
    >
      {!aiming && <h2 className={text.caption}>Armament</h2>}
      <div className={styles.cards}>
        {weapons.map((weapon, slot) => (
          <Card key={slot} weapon={weapon} slot={slot} />
        ))}
        {weapons.length === 0 && drones.map((drone, slot) => <DroneCard key={slot} drone={drone} />)}
      </div>
      {(aiming || presets || drones.length > 0) && <RackOrders />}
    </Panel>
  );
}
