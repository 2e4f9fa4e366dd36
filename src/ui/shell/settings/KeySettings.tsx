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

const HOW = 'Pick an action, then press its new key.';

export function KeySettings() {
  const [news, setNews] = useState(HOW);
  useFreshKeyNames();
  function reset(): void {
    changeSettings({ keys: {} });
    setNews('Every key is back where it began.');
  }
  return (
    <>
      <div className={styles.news}>
        <p role="status">{news}</p>
        <Button small onClick={reset}>
          Reset keys
        </Button>
      </div>
      <KeyList keyFor={(action) => <KeyButton action={action} onNews={setNews} />} />
    </>
  );
}

function KeyButton({ action, onNews }: { action: Action; onNews: (news: string) => void }) {
  const [isListening, setListening] = useState(false);
  function listen(now: boolean, news: string): void {
    setListening(now);
    onNews(news);
  }
  useActions(
    { close: () => listen(false, HOW), anyKey: ({ key }) => key && listen(false, rebind(action, key)) },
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
      onBlur={() => isListening && listen(false, HOW)}
    >
      {isListening ? 'Press…' : keyName(action)}
    </Button>
  );
}
