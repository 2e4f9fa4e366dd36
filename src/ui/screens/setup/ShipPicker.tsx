import type { ShipDesign } from '../../../sims/ship/schema';
import { Choice } from '../../shell/setup/Choice';
import { Picker } from '../../shell/setup/Picker';
import { specialityOf } from '../../shell/setup/ship-words';
import styles from '../../shell/setup/Picker.module.css';

interface ShipPickerProps<Ship> {
  ships: readonly Ship[];
  picked: string;
  onPick: (id: string) => void;
}

export function ShipPicker<Ship extends Pick<ShipDesign, 'id' | 'name' | 'look' | 'systems' | 'quirk'>>(
  props: ShipPickerProps<Ship>,
) {
  const { ships, picked, onPick } = props;
  return (
    <Picker title="Your ship" className={styles.twoColumns}>
      {ships.map((ship) => (
        <Choice
          key={ship.id}
          group="ship"
          name={ship.name}
          note={specialityOf(ship)}
          colour={ship.look.accent}
          isPicked={ship.id === picked}
          onPick={() => onPick(ship.id)}
        />
      ))}
    </Picker>
  );
}
