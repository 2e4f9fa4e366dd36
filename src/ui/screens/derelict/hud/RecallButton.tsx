import { OrderButton } from '../../../shell/game/OrderButton';
import { derelict, useDerelict } from '../connection';

const WALKING = {
  label: 'Recall the team',
  help: 'They walk back to the airlock, and keep all they carry. Pick a door to send them on again.',
};
const FIGHTING = {
  label: 'Recall',
  help: 'Everyone runs for the door, and those who reach it go home with all they carry.',
};

export function RecallButton() {
  const isRecalled = useDerelict(({ summary }) => summary.isRecalled);
  const { label, help } = useDerelict(({ summary }) => (summary.plan ? WALKING : FIGHTING));
  return (
    <OrderButton name={label} help={help} pressed={isRecalled} give={() => derelict.send({ kind: 'recall' })}>
      {label}
    </OrderButton>
  );
}
