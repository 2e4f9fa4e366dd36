import { useState } from 'react';
import { actionName, KEY_GROUPS } from '../../../store/settings/key-groups';
import { changeSettings } from '../../../store/settings/settings';
import { keyName } from '../../input/bindings';
import { useFreshKeyNames } from '../../input/key-names';
import { KeyList } from './KeyList';
import { rebind } from './rebind';
import { BindingButton, RebindingStatus } from './Rebinding';

export function KeySettings() {
  const [message = 'Pick an action, then press its new key.', setMessage] = useState<string>();
  useFreshKeyNames();
  function reset(): void {
    changeSettings({ keys: {} });
    setMessage('Every key is back where it began.');
  }
  return (
    <>
      <RebindingStatus message={message} reset="Reset keys" onReset={reset} />
      <KeyList
        groups={KEY_GROUPS}
        nameOf={actionName}
        keyFor={(action) => (
          <BindingButton
            name={actionName(action)}
            bound={keyName(action)}
            hears="anyKey"
            prompt={`Press a key for ${actionName(action)}, or Esc to leave it.`}
            rebind={({ key }) => key && rebind(action, key)}
            onMessage={setMessage}
          />
        )}
      />
    </>
  );
}
