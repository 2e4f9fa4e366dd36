import type { DroneSpec } from '../../../../../sims/ship/schema';
import text from '../../../../theme/text.module.css';
import styles from './WeaponRack.module.css';

/** On a ship with no weapons, its drones are described where their cards would be. */
export default function DroneCard({ drone }: { drone: DroneSpec }) {
  return (
    <p className={`${text.note} ${styles.droneCard}`}>
      <b>{drone.name}</b> {drone.description}
    </p>
  );
}
