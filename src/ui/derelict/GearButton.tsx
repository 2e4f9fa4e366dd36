import { Backpack } from 'lucide-react';
import { useView } from '../../store/view';
import { OrderButton } from '../kit/OrderButton';
import { expedition, useExpedition } from './connection';
import { GearDialog } from './GearDialog';

export function GearButton() {
  const [isOpen, setOpen] = useView('gear', expedition.usePlace(), [true, false], false);
  const isBetweenRooms = useExpedition(({ summary }) => summary.plan !== null);
  const isOver = useExpedition(({ status }) => status !== 'turn');
  function open(): string | null {
    if (!isBetweenRooms) return isOver ? 'The expedition is over.' : 'That must wait until the fight is over.';
    setOpen(true);
    return null;
  }
  return (
    <>
      <OrderButton name="Gear" action="item" help="Sheets, spare gear and potions." idle={!isBetweenRooms} give={open}>
        <Backpack size={16} /> Gear
      </OrderButton>
      {isOpen && <GearDialog onClose={() => setOpen(false)} />}
    </>
  );
}
