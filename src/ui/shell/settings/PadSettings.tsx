import { useState } from 'react';
import { PAD_GROUPS, padActionName } from '../../../store/settings/pad-groups';
import { changeSettings } from '../../../store/settings/settings';
import { useDevices } from '../../input/device';
import { buttonNameOf } from '../../input/pad/buttons';
import { KeyList } from './KeyList';
import { rebindButton } from './rebind-button';
import { BindingButton, RebindingStatus } from './Rebinding';

export function PadSettings() {
  const [message = 'Pick an action, then press its new button on the gamepad.', setMessage] = useState<string>();
  // The names change with the bindings, and with the make of gamepad.
  useDevices(({ buttonName }) => buttonName);
  function reset(): void {
    changeSettings({ buttons: {} });
    setMessage('Every button is back where it began.');
  }
  return (
    <>
      <RebindingStatus message={message} reset="Reset buttons" onReset={reset} />
      <KeyList
        groups={PAD_GROUPS}
        nameOf={padActionName}
        keyFor={(action) => (
          <BindingButton
            name={padActionName(action)}
            bound={buttonNameOf(action) ?? 'None'}
            hears="anyButton"
            prompt={`Press a button for ${padActionName(action)}, or move on to leave it.`}
            rebind={({ button }) => button && rebindButton(action, button)}
            onMessage={setMessage}
          />
        )}
      />
    </>
  );
}
