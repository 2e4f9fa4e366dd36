import { useState } from 'react';
import { changeSettings } from '../../../store/profile/settings';
import { useActions } from '../../input/actions';
import { type Action, keyName } from '../../input/bindings';
import { Button } from '../../widgets/Button';
import { useFreshKeyNames } from '../../input/key-names';
import { actionName } from '../../../store/profile/key-groups';
import { KeyList } from './KeyList';
import { rebind } from './rebind';
import styles from './Settings.module.css';

const INSTRUCTION = 'Pick an action, then press its new key.';

export function KeySettings() {
  const [message, setMessage] = useState(INSTRUCTION);
  useFreshKeyNames();
  function reset(): void {
    changeSettings({ keys: {} });
    setMessage('Every key is back where it began.');
  }
  return (
    <>
      <div className={styles.message}>
        <p role="status">{message}</p>
        <Button small onClick={reset}>
          Reset keys
        </Button>
      </div>
      <KeyList keyFor={(action) => <KeyButton action={action} onMessage={setMessage} />} />
    </>
  );
}

function KeyButton({ action, onMessage }: { action: Action; onMessage: (message: string) => void }) {
  const [isListening, setListening] = useState(false);
  function listen(now: boolean, message: string): void {
    setListening(now);
    onMessage(message);
  }
  useActions(
    { close: () => listen(false, INSTRUCTION), anyKey: ({ key }) => key && listen(false, rebind(action, key)) },
    { layer: 'rebinding', isOn: isListening },
  );
  return (
    <Button
      small
      aria-label={`${actionName(action)}: ${keyName(action)}`}
      pressed={isListening}
      onClick={({ currentTarget }) => {
        // Safari does not focus a clicked button.
        currentTarget.focus();
        listen(true, `Press a key for ${actionName(action)}, or Esc to leave it.`);
      }}
      onBlur={() => isListening && listen(false, INSTRUCTION)}
    >
      {isListening ? 'Press…' : keyName(action)}
    </Button>
  );
}
