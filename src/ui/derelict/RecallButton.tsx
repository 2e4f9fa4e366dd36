import { OrderButton } from '../kit/OrderButton';
import { expedition, useExpedition } from './connection';

export function RecallButton() {
  const isRecalled = useExpedition(({ summary }) => summary.plan?.kind === 'recalled');
  return (
    <OrderButton
      name="Recall the team"
      help="They walk back to the airlock, and keep all they carry. Pick a door to send them on again."
      pressed={isRecalled}
      give={() => expedition.send({ kind: 'recall' })}
    >
      Recall the team
    </OrderButton>
  );
}
