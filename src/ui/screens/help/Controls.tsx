import { actionName, KEY_GROUPS } from '../../../store/settings/key-groups';
import { PAD_GROUPS, padActionName } from '../../../store/settings/pad-groups';
import { keyName } from '../../input/bindings';
import { useDevice } from '../../input/device';
import { buttonNameOf } from '../../input/pad/buttons';
import { KeyList } from '../../shell/settings/KeyList';
import key from '../../widgets/Kbd.module.css';

const GESTURES: Record<string, string> = {
  'Press a control': 'Tap',
  'Ask what it does': 'Hold',
  'Bring a ship close': 'Tap it',
  'Preview a battle order': 'Tap',
  'Give that order': 'Tap again',
  'Move a large map': 'Drag',
  'Zoom a large map': 'Pinch',
};
const BY_TOUCH = [{ name: 'Touch', actions: Object.keys(GESTURES) }];

const shown = (name: string | undefined) => <kbd className={key.key}>{name}</kbd>;

/** The controls of the device in use. */
export function Controls() {
  const device = useDevice();
  if (device === 'gamepad') {
    const groups = PAD_GROUPS.map((group) => ({ ...group, actions: group.actions.filter(buttonNameOf) }));
    const used = groups.filter(({ actions }) => actions.length > 0);
    return <KeyList groups={used} nameOf={padActionName} keyFor={(action) => shown(buttonNameOf(action))} />;
  }
  if (device === 'touch')
    return <KeyList groups={BY_TOUCH} nameOf={String} keyFor={(gesture) => shown(GESTURES[gesture])} />;
  return <KeyList groups={KEY_GROUPS} nameOf={actionName} keyFor={(action) => shown(keyName(action))} />;
}
