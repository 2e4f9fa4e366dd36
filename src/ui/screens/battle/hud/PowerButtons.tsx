import { Backpack } from 'lucide-react';
import { useState } from 'react';
import { counted } from '../../../../kernel/words';
import type { Item } from '../../../../sims/crew/schema';
import { actionAt } from '../../../input/bindings';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import text from '../../../theme/text.module.css';
import { ThingIcon } from '../../../art/thing-icons';
import { useHold } from '../../../widgets/host';
import { Inventory } from '../../../shell/sheet/Inventory';
import { powerWords } from '../../../shell/sheet/sheet-words';
import { OrderButton } from '../../../shell/game/OrderButton';
import styles from './ActionBar.module.css';
import { useSelection } from '../selection';
import { isSameTool, orderOrAim, toggleTool } from '../tools';
import type { UnitSummary } from '../../../../sims/battle/summary';
import { Reading } from '../../../widgets/Reading';

export function AbilityButtons({ unit }: { unit: UnitSummary }) {
  const tool = useSelection((selection) => selection.tool);
  return unit.abilities.map((ability, slot) => {
    const { id, name, icon, description, cooldown } = ability;
    const wait = unit.readyIn[id] ?? 0;
    const help = (
      <>
        <span>{powerWords(unit, ability)}</span>
        <span className={text.note}>
          {description} {wait > 0 ? `Ready in ${counted(wait, 'round')}.` : `Cooldown: ${counted(cooldown, 'round')}.`}
        </span>
      </>
    );
    return (
      <OrderButton
        key={id}
        name={name}
        action={actionAt('ability', slot)}
        data-cue={`ability:${id}`}
        help={help}
        aria-description={wait > 0 ? `Ready in ${counted(wait, 'round')}` : undefined}
        className={styles.ability}
        idle={wait > 0 || !unit.canAct}
        pressed={
          isSameTool(tool, { kind: 'ability', id }) || (unit.order?.action === 'ability' && unit.order.ability === id)
        }
        give={() => orderOrAim(unit, { action: 'ability', ability: id }, ability)}
      >
        {wait > 0 ? (
          <b className={styles.wait}>
            <Reading of={wait} />
          </b>
        ) : (
          <ThingIcon icon={icon} size={18} />
        )}{' '}
        <span>{name}</span>
      </OrderButton>
    );
  });
}

export function ItemButton({ unit }: { unit: UnitSummary }) {
  const [isOpen, setOpen] = useState(false);
  const isAiming = useSelection(({ tool }) => tool.kind === 'item');
  const isEmpty = unit.items.length === 0;
  function open(): string | null {
    if (isAiming) return toggleTool(unit, useSelection.getState().tool);
    setOpen(!isEmpty);
    return isEmpty ? `${unit.name} carries nothing.` : null;
  }
  return (
    <>
      <OrderButton
        name="Item"
        action="item"
        help={`Use something, or change gear. Carrying ${counted(unit.items.length, 'item')}.`}
        pressed={isAiming || unit.order?.action === 'use_item'}
        idle={isEmpty || !unit.canAct}
        give={open}
      >
        <Backpack size={18} /> <span>Item</span>
      </OrderButton>
      {isOpen && <InventoryDialog unit={unit} onClose={() => setOpen(false)} />}
    </>
  );
}

function InventoryDialog({ unit, onClose }: { unit: UnitSummary; onClose: () => void }) {
  useHold();
  function order(item: Item): string | null {
    const reason = orderOrAim(unit, { action: 'use_item', item: item.id }, item.slot === 'consumable' ? item : null);
    if (reason === null) onClose();
    return reason;
  }
  return (
    <Dialog
      title="Inventory"
      description={`Using or equipping something is ${unit.name}’s action this round.`}
      className={styles.inventory}
      onDismiss={onClose}
    >
      <Inventory sheet={unit} onUse={order} />
      <Button small hint="cancel" className={styles.close} onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}
