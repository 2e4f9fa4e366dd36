import { Backpack } from 'lucide-react';
import { useView } from '../../../store/game/view';
import { OrderButton } from '../../shell/game/OrderButton';
import { derelict, useDerelict } from './connection';
import { GearDialog } from './GearDialog';

export function GearButton() {
  const [isOpen, setOpen] = useView('gear', derelict.usePlace(), [true, false], false);
  const isBetweenRooms = useDerelict(({ summary }) => summary.plan !== null);
  function open(): string | null {
    if (!isBetweenRooms) return 'That must wait until the fight is over.';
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
