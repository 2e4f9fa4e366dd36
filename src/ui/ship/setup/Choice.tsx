import { tint } from '../../kit/tint';
import styles from './Choice.module.css';

interface ChoiceProps {
  /** Choices that share it are one radio group. */
  group: string;
  name: string;
  note?: string;
  colour: string;
  isPicked: boolean;
  onPick: () => void;
}

export function Choice({ group, name, note, colour, isPicked, onPick }: ChoiceProps) {
  return (
    <label className={styles.choice} style={tint(colour)}>
      <input type="radio" name={group} checked={isPicked} onChange={onPick} />
      <span className={styles.name}>{name}</span> {note && <span className={styles.note}>{note}</span>}
    </label>
  );
}
