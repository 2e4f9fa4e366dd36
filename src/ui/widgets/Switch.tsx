import { capitalised } from '../../kernel/words';
import { Button } from './Button';
import styles from './Switch.module.css';

interface SwitchProps<Choice> {
  choices: readonly Choice[];
  chosen: Choice | null;
  onChoose: (choice: Choice) => void;
}

/** A row of buttons, of which one is down. */
export function Switch<Choice extends string>({ choices, chosen, onChoose }: SwitchProps<Choice>) {
  return (
    <div className={styles.switch}>
      {choices.map((choice) => (
        <Button key={choice} pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {capitalised(choice)}
        </Button>
      ))}
    </div>
  );
}
