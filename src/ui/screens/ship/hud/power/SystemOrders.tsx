import { DoorClosed, DoorOpen, Undo2, Wind } from 'lucide-react';
import { FIRE_NEEDS_AIR } from '../../../../../sims/ship/combat/fire';
import { type SystemId, SYSTEMS } from '../../../../../sims/ship/systems/list';
import { secondsIn } from '../../../../shell/game/clock';
import text from '../../../../theme/text.module.css';
import { Tooltip } from '../../../../widgets/Tooltip';
import { SYSTEM_COLOURS } from '../../../../theme/ship-colours';
import { fight, useFight } from '../../connection';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { ownSystem, useCondition, useHasSystem } from './own-systems';
import { useSelection } from '../../selection';
import { noteOn, READOUTS } from './system-readouts';
import { SystemHelp } from './SystemHelp';
import styles from './SystemOrders.module.css';
import { pickUp } from '../../room-orders';

/** The systems that need no power, and the buttons of those that wait for an order. */
export default function SystemOrders({ className = '' }: { className?: string }) {
  const picked = useSelection(({ selection }) => selection?.kind);
  const [hasDoors, hasSensors] = [useHasSystem('doors'), useHasSystem('sensors')];
  const hasTeleporter = useHasSystem('teleporter');
  const hasBoarders = useFight(({ summary }) => summary.player.crew.some(({ aboard }) => aboard === 'enemy'));
  return (
    <div role="group" aria-label="Systems" className={`${styles.row} ${className}`}>
      {hasSensors && <Level system="sensors" />}
      {hasDoors && (
        <>
          <Level system="doors" />
          <OrderButton
            name="Open all doors"
            help="Lets air even out. The airlocks stay shut."
            variant="square"
            action="openDoors"
            sound="door"
            give={() => fight.send({ kind: 'all_doors', open: true })}
          >
            <DoorOpen size={16} />
          </OrderButton>
          <OrderButton
            name="Shut all doors"
            help="Shuts the airlocks too, which ends any venting."
            variant="square"
            action="shutDoors"
            sound="door"
            give={() => fight.send({ kind: 'all_doors', open: false })}
          >
            <DoorClosed size={16} />
          </OrderButton>
          <OrderButton
            name="Vent a room"
            help={`Then click one of your rooms, to open it to space. Fire dies below ${FIRE_NEEDS_AIR}% air, and boarders choke.`}
            variant="square"
            action="vent"
            pressed={picked === 'vent'}
            give={() => pickUp('vent')}
          >
            <Wind size={16} />
          </OrderButton>
        </>
      )}
      <Ability system="cloak" name="Cloak" action="cloak" give={() => fight.send({ kind: 'cloak' })} />
      <Ability system="hacking" name="Hack" action="hack" isPicked={picked === 'hack'} give={() => pickUp('hack')} />
      <Ability
        system="teleporter"
        name="Board"
        action="teleport"
        isPicked={picked === 'teleport'}
        give={() => pickUp('teleport')}
      />
      {hasTeleporter && (
        <OrderButton
          name="Recall boarders"
          help={<SystemHelp system="teleporter" />}
          variant="square"
          action="recall"
          idle={!hasBoarders}
          give={() => fight.send({ kind: 'recall_boarders' })}
        >
          <Undo2 size={16} />
        </OrderButton>
      )}
    </div>
  );
}

function Level({ system }: { system: SystemId }) {
  const { name } = SYSTEMS[system];
  const note = useFight(({ summary }) => noteOn(system, summary));
  const { broken, locked, isHacked } = useCondition(system);
  return (
    <Tooltip title={name} body={<SystemHelp system={system} />}>
      <span data-faulty={broken + locked > 0 || isHacked} className={styles.level}>
        {name} <b className={text.figure}>{note}</b>
      </span>
    </Tooltip>
  );
}

interface AbilityProps {
  system: SystemId;
  name: string;
  action: 'cloak' | 'hack' | 'teleport';
  isPicked?: boolean;
  give: () => string | null;
}

function Ability(props: AbilityProps) {
  return useHasSystem(props.system) && <AbilityButton {...props} />;
}

function AbilityButton({ system, name, action, isPicked = false, give }: AbilityProps) {
  const { Icon } = READOUTS[system];
  const isRunning = useFight(({ summary }) => Boolean(ownSystem(summary, system)?.effectSteps));
  const isPowered = useFight(({ summary }) => Boolean(ownSystem(summary, system)?.level));
  const wait = useFight(({ summary }) => {
    const own = ownSystem(summary, system);
    const steps = own && (own.effectSteps || (own.level > 0 && own.rechargeSteps));
    return steps ? secondsIn(steps) : null;
  });
  const isReady = isPowered && wait === null;
  return (
    <OrderButton
      name={name}
      help={<SystemHelp system={system} />}
      action={action}
      pressed={isPicked || isRunning}
      idle={!isReady && !isRunning}
      className={styles.ability}
      give={give}
    >
      <Icon size={15} color={isReady ? SYSTEM_COLOURS[system] : undefined} />
      {wait ?? name}
    </OrderButton>
  );
}
