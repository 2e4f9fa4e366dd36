import { use } from 'react';
import { type Handlers, useActions } from '../../input/actions';
import { HostContext } from '../host';

/** Says which kind of dialog it is. A modal one keeps every action from what lies behind it. */
export function useDialogLayer(onDismiss: (() => void) | undefined, isChoice = false, keys?: Handlers) {
  // In a replay, a dialog that the game opened is only a caption: its choice has been made, and it must not trap anyone.
  const isCaption = use(HostContext).isReadOnly && !onDismiss;
  const isModal = !isCaption && (isChoice || onDismiss !== undefined);
  useActions({ ...keys, close: () => onDismiss?.() }, { layer: 'dialog', isOn: isModal });
  return { isCaption, isModal };
}
