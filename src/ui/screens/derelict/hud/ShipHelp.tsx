import { ArrowUpFromLine } from 'lucide-react';
import type { DerelictCommand } from '../../../../sims/derelict/schema';
import type { HelpSummary } from '../../../../sims/derelict/summary';
import { OrderButton } from '../../../shell/game/OrderButton';
import text from '../../../theme/text.module.css';
import { Tooltip } from '../../../widgets/Tooltip';
import { derelict, useDerelict } from '../connection';
import { nameIn } from './log-words';
import styles from './ShipHelp.module.css';

/** What the ship can do for the team, and the sealed doors of the room that it is in. */
export function ShipHelp({ className }: { className?: string }) {
  const { help, sealedDoors, cuttingCost, rooms } = useDerelict(({ summary }) => summary);
  const canHack = help.some(({ id, isUsed }) => id === 'hacking' && !isUsed);
  return (
    <div data-panel="help" role="group" aria-label="Help and sealed doors" className={`${styles.strip} ${className}`}>
      {help.length > 0 && <span className={text.caption}>Ship</span>}
      {help.map((one) => (
        <Help key={one.id} help={one} />
      ))}
      <span className={styles.gap} />
      {sealedDoors.map((room) => (
        <span key={room} className={styles.door}>
          <span className={text.caption}>Sealed: {nameIn(rooms, room)}</span>
          <Order
            label="Cut"
            name={`Cut into the ${nameIn(rooms, room)}`}
            help={`Opens the door: ${cuttingCost}.`}
            command={{ kind: 'cut_door', room }}
          />
          {canHack && (
            <Order
              label="Hack"
              name={`Hack into the ${nameIn(rooms, room)}`}
              help="Opens the door at once, and uses the ship’s Hacking."
              command={{ kind: 'hack_door', room }}
            />
          )}
        </span>
      ))}
    </div>
  );
}

/** For a battle's crowded top bar. Nothing, for a ship with no Teleporter. */
export function TeleportButton({ onGone }: { onGone: () => void }) {
  const help = useDerelict(({ summary }) => summary.help.find(({ id }) => id === 'teleporter')?.description);
  const isOver = useDerelict(({ status }) => status !== 'turn');
  if (!help || isOver) return null;
  function give(): string | null {
    const reason = derelict.send({ kind: 'teleport_out' });
    if (reason === null) onGone();
    return reason;
  }
  return (
    <OrderButton name="Teleport out" variant="square" help={help} give={give}>
      <ArrowUpFromLine size={18} />
    </OrderButton>
  );
}

function Help({ help: { id, name, description, isUsed } }: { help: HelpSummary }) {
  if (id === 'teleporter') return <Order label="Teleport out" help={description} command={{ kind: 'teleport_out' }} />;
  if (id === 'drone' && !isUsed) return <Order label="Send drone" help={description} command={{ kind: 'scout' }} />;
  return (
    <Tooltip title={isUsed ? `${name}: used` : name} body={description}>
      <span role="note" tabIndex={0} data-used={isUsed} className={styles.passive}>
        {name}
      </span>
    </Tooltip>
  );
}

interface OrderProps {
  label: string;
  name?: string;
  help: string;
  command: DerelictCommand;
}

function Order({ label, name = label, help, command }: OrderProps) {
  return (
    <OrderButton name={name} help={help} give={() => derelict.send(command)}>
      {label}
    </OrderButton>
  );
}
