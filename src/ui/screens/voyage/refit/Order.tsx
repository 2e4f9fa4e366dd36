import type { ComponentProps } from 'react';
import type { OwnCommand } from '../../../../sims/voyage/schema';
import { OrderButton } from '../../../shell/game/OrderButton';
import { PALETTE } from '../../../theme/palette';
import { useVoyage, voyage } from '../connection';

interface OrderProps extends Omit<ComponentProps<typeof OrderButton>, 'give' | 'idle'> {
  command: OwnCommand;
}

/** Sends one command. It is dim while the rules would refuse it, and its tooltip then says why. */
export function Order({ command, help, ...button }: OrderProps) {
  const refusal = useVoyage(() => voyage.refusal(command));
  const fullHelp = (
    <>
      <p>{help}</p>
      {refusal !== null && <p style={{ color: PALETTE.harm }}>{refusal}</p>}
    </>
  );
  return <OrderButton help={fullHelp} idle={refusal !== null} give={() => voyage.send(command)} {...button} />;
}
