import { OrderButton } from '../kit/OrderButton';
import { expedition, useExpedition } from './connection';

const WALKING = {
  label: 'Recall the team',
  help: 'They walk back to the airlock, and keep all they carry. Pick a door to send them on again.',
};
const FIGHTING = {
  label: 'Recall',
  help: 'Everyone runs for the door, and those who reach it go home with all they carry.',
};

export function RecallButton() {
  const isRecalled = useExpedition(({ summary }) => summary.isRecalled);
  const { label, help } = useExpedition(({ summary }) => (summary.plan ? WALKING : FIGHTING));
  return (
    <OrderButton name={label} help={help} pressed={isRecalled} give={() => expedition.send({ kind: 'recall' })}>
      {label}
    </OrderButton>
  );
}
