import { type ComponentProps, useRef } from 'react';
import type { VoyageCommand } from '../../../sims/voyage/schema';
import { playSound } from '../../audio/synth';
import { Button } from '../../widgets/Button';
import { showRefusal } from '../../shell/game/refusal';
import { useActions } from '../../input/actions';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { voyage } from './connection';

/** Sends a command, and shows any refusal over the control that sent it. */
export function sendFrom(control: Element, command: VoyageCommand): void {
  const reason = voyage.send(command);
  if (reason === null) playSound('select');
  else showRefusal(reason, control);
}

interface CommandButtonProps extends ComponentProps<typeof Button> {
  command: VoyageCommand;
  isChoice?: boolean;
}

/** The key in its `hint` presses it too. A replay keeps only the choices, to be read. */
export function CommandButton({ command, isChoice = false, ...button }: CommandButtonProps) {
  const control = useRef<HTMLButtonElement>(null);
  const isReplay = useIsReplay();
  useActions(button.hint ? { [button.hint]: () => control.current?.click() } : {}, { isOn: !isReplay });
  if (isReplay) return isChoice && <Button {...button} hint={undefined} disabled />;
  return <Button {...button} ref={control} onClick={({ currentTarget }) => sendFrom(currentTarget, command)} />;
}
