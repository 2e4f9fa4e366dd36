import { type ComponentProps, type ReactNode, useRef } from 'react';
import type { SoundName } from '../../audio/sounds';
import { playSound } from '../../audio/synth';
import type { Action } from '../../input/bindings';
import { Button } from '../../widgets/Button';
import { showRefusal } from './refusal';
import { Tooltip } from '../../widgets/Tooltip';
import { useActions } from '../../input/actions';
import { useIsReplay } from './useIsReplay';

interface OrderButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'variant' | 'pressed' | 'className' | 'children' | 'aria-description'
> {
  /** Its accessible name, and its tooltip's title. */
  name: string;
  help: ReactNode;
  side?: ComponentProps<typeof Tooltip>['side'];
  action?: Action;
  /** Dims it, while it would be refused. */
  idle?: boolean;
  sound?: SoundName;
  /** A replay takes no orders, so it leaves the button out, unless that is also a readout or only changes the view. */
  inReplay?: 'readout' | 'works';
  /** Gives the order, and returns the reason if it is refused. */
  give: (withShift: boolean) => string | null;
}

/** A button, its key and its tooltip, with any refusal shown over it. */
export function OrderButton({
  name,
  help,
  side,
  action,
  idle,
  sound = 'select',
  inReplay,
  give,
  ...button
}: OrderButtonProps) {
  const control = useRef<HTMLButtonElement>(null);
  function press({ shiftKey }: { shiftKey: boolean }): void {
    const reason = give(shiftKey);
    if (reason === null) playSound(sound);
    else if (control.current) showRefusal(reason, control.current);
  }
  const isOff = useIsReplay() && inReplay !== 'works';
  useActions(action ? { [action]: press } : {}, { isOn: !isOff });
  if (isOff && !inReplay) return null;
  const hint = button.variant === 'square' || isOff ? undefined : action;
  return (
    <Tooltip title={name} hint={action} side={side} body={help}>
      <Button
        ref={control}
        small
        aria-label={name}
        data-idle={idle}
        hint={hint}
        disabled={isOff}
        onClick={press}
        {...button}
      />
    </Tooltip>
  );
}
