// What the page of keys and the page of a gamepad's buttons share.
import { useState } from 'react';
import { type ActionDetails, useActions } from '../../input/actions';
import { Button } from '../../widgets/Button';
import styles from './Settings.module.css';

export function RebindingStatus({ message, reset, onReset }: { message: string; reset: string; onReset: () => void }) {
  return (
    <div className={styles.message}>
      <p role="status">{message}</p>
      <Button small onClick={onReset}>
        {reset}
      </Button>
    </div>
  );
}

interface BindingButtonProps {
  name: string;
  bound: string;
  hears: 'anyKey' | 'anyButton';
  prompt: string;
  /** Returns what happened. */
  rebind: (pressed: ActionDetails) => string | undefined;
  /** With nothing, once it has been left alone. */
  onMessage: (message?: string) => void;
}

/** Once pressed, it takes the next key or button for its action. */
export function BindingButton({ name, bound, hears, prompt, rebind, onMessage }: BindingButtonProps) {
  const [isListening, setListening] = useState(false);
  function stop(message?: string): void {
    setListening(false);
    onMessage(message);
  }
  useActions(
    { close: () => stop(), [hears]: (pressed: ActionDetails) => stop(rebind(pressed)) },
    { layer: 'rebinding', isOn: isListening },
  );
  return (
    <Button
      small
      aria-label={`${name}: ${bound}`}
      pressed={isListening}
      onClick={({ currentTarget }) => {
        // Safari does not focus a clicked button.
        currentTarget.focus();
        setListening(true);
        onMessage(prompt);
      }}
      onBlur={() => isListening && stop()}
    >
      {isListening ? 'Press…' : bound}
    </Button>
  );
}
