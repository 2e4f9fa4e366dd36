import { Lock, LockOpen } from 'lucide-react';
import { useState } from 'react';
import type { Gear, Item } from '../../../sims/crew/schema';
import { living } from '../../../sims/derelict/rooms';
import { UnitPortrait } from '../../art/faces/UnitPortrait';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import { OrderButton } from '../../shell/game/OrderButton';
import { tint } from '../../theme/tint';
import { useHold } from '../../widgets/host';
import { Inventory } from '../../shell/sheet/Inventory';
import { Health, SheetView } from '../../shell/sheet/SheetView';
import { derelict, useDerelict } from './connection';
import styles from './GearDialog.module.css';
import { healthColour } from './hud/Party';

const SLOT_NAMES: Record<Gear['slot'], string> = { weapon: 'weapon', armor: 'armour' };

export function GearDialog({ onClose }: { onClose: () => void }) {
  useHold();
  const { party, stash } = useDerelict(({ summary }) => summary);
  const [pickedId, pick] = useState<string>();
  const team = living(party);
  const member = team.find(({ id }) => id === pickedId) ?? team[0];
  if (!member) return null;
  const spare = [...stash, ...team.flatMap(({ items }) => items)];
  const give = ({ id, slot }: Item) =>
    derelict.send({ kind: slot === 'consumable' ? 'drink' : 'equip', unit: member.id, item: id });
  return (
    <Dialog
      title="Gear"
      description="Anything spare in the team can go to anyone."
      className={styles.dialog}
      onDismiss={onClose}
    >
      <div data-panel="members" role="group" aria-label="Members" className={styles.members}>
        {team.map(({ id, name }) => (
          <Button key={id} small pressed={id === member.id} onClick={() => pick(id)}>
            {name}
          </Button>
        ))}
        <Button small hint="cancel" onClick={onClose}>
          Close
        </Button>
      </div>
      <div className={styles.columns}>
        <section aria-label="Sheet" className={styles.sheet} style={tint(healthColour(member))}>
          <header className={styles.heading}>
            <UnitPortrait unit={{ ...member, side: 'player' }} />
            <Health key={member.id} sheet={member} />
          </header>
          <SheetView sheet={member} />
          <div className={styles.locks}>
            <LockButton unit={member.id} slot="weapon" />
            <LockButton unit={member.id} slot="armor" />
          </div>
        </section>
        <Inventory sheet={{ ...member, items: spare }} onUse={give} />
      </div>
    </Dialog>
  );
}

function LockButton({ unit, slot }: { unit: string; slot: Gear['slot'] }) {
  const locked = useDerelict(({ summary }) => summary.locks.some((lock) => lock.unit === unit && lock.slot === slot));
  const name = `Lock ${SLOT_NAMES[slot]}`;
  return (
    <OrderButton
      name={name}
      help="The team will not swap it, whatever it finds."
      pressed={locked}
      give={() => derelict.send({ kind: 'lock', unit, slot, locked: !locked })}
    >
      {locked ? <Lock size={14} /> : <LockOpen size={14} />} {name}
    </OrderButton>
  );
}
