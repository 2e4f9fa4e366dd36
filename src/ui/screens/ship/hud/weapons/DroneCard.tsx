import type { DroneSpec } from '../../../../../sims/ship/schema';
import text from '../../../../theme/text.module.css';
import { droneRule } from './rule-words';
import styles from './WeaponRack.module.css';

/** On a ship with no weapons, what each drone does is written where their cards would be. */
export default function DroneCard({ drone }: { drone: DroneSpec }) {
  return (
    <p className={`${text.note} ${styles.droneCard}`}>
      <b>{drone.name}</b> {droneRule(drone)}
    </p>
  );
}
