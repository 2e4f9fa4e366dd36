import { useFight } from '../../connection';
import { DroneSwitch } from './DroneSwitch';
import { Presets } from './Presets';
import { VolleyOrders } from './VolleyOrders';
import styles from './WeaponRack.module.css';

/** What follows the weapons' cards: drones, presets and the volley. */
export default function RackOrders() {
  const { weapons, drones } = useFight(({ setup }) => setup.player);
  const { aiming, presets } = useFight(({ setup }) => setup.rules);
  return (
    <>
      {drones.length > 0 && (
        <div role="group" aria-label="Drones" className={styles.drones}>
          {drones.map((drone, slot) => (
            <DroneSwitch key={slot} drone={drone} slot={slot} />
          ))}
        </div>
      )}
      {(aiming || presets) && (
        <div className={styles.orders}>
          {presets && <Presets />}
          {aiming && weapons.length > 0 && <VolleyOrders />}
        </div>
      )}
    </>
  );
}
