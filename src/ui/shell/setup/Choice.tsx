import type { ReactNode } from 'react';
import { tint } from '../../theme/tint';
import styles from './Choice.module.css';

interface ChoiceProps {
  /** Choices that share it are one radio group. */
  group: string;
  name: string;
  note?: string;
  colour: string;
  isPicked: boolean;
  onPick: () => void;
  /** Fills the right of the card. */
  picture?: ReactNode;
}

export function Choice({ group, name, note, colour, isPicked, onPick, picture }: ChoiceProps) {
  return (
    <label className={styles.choice} style={tint(colour)}>
      {picture && <span className={styles.picture}>{picture}</span>}
      <input type="radio" name={group} checked={isPicked} onChange={onPick} />
      <span className={styles.name}>{name}</span> {note && <span className={styles.note}>{note}</span>}
    </label>
  );
}
