import { type KeyboardEvent, useState } from 'react';
import { changeSettings } from '../../../store/profile/settings';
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
  function hear(event: KeyboardEvent): void {
    const isChord = event.ctrlKey || event.metaKey || event.altKey || event.key === 'Shift';
    if (!isListening || isChord || event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) listen(false, event.key === 'Escape' ? HOW : rebind(action, event));
  }
  return (
    <Button
      small
      aria-label={`${actionName(action)}: ${keyName(action)}`}
      pressed={isListening}
      data-takes-keys={isListening || undefined}
      onClick={({ currentTarget }) => {
        // Safari does not focus a clicked button.
        currentTarget.focus();
        listen(true, `Press a key for ${actionName(action)}, or Esc to leave it.`);
      }}
      onBlur={() => isListening && listen(false, HOW)}
      onKeyDown={hear}
      // Or the Space that was just bound would press the button again.
      onKeyUp={(event) => event.code === 'Space' && event.preventDefault()}
    >
      {isListening ? 'Press…' : keyName(action)}
    </Button>
  );
}
