import { actionAt } from '../../../input/bindings';
import { Button } from '../../../widgets/Button';
import { Tooltip } from '../../../widgets/Tooltip';
import styles from './StoreDialog.module.css';

interface SlotPickerProps {
  mounted: { name: string }[];
  /** Null for cargo. */
  slot: number | null;
  onPick: (slot: number | null) => void;
}

/** With every slot taken: whose place a purchase takes, if anyone's. */
export function SlotPicker({ mounted, slot, onPick }: SlotPickerProps) {
  return (
    <div role="group" aria-label="Where it goes" data-panel="slots" className={styles.slots}>
      <span>In place of</span>
      {mounted.map(({ name }, place) => (
        <Tooltip
          key={place}
          title={`In place of ${name}`}
          hint={actionAt('choice', place)}
          body={`${name} goes to cargo.`}
        >
          <Button
            small
            variant="square"
            aria-label={`In place of ${name}`}
            pressed={place === slot}
            onClick={() => onPick(place)}
          >
            {place + 1}
          </Button>
        </Tooltip>
      ))}
      <Button small pressed={slot === null} onClick={() => onPick(null)}>
        To cargo
      </Button>
    </div>
  );
}
