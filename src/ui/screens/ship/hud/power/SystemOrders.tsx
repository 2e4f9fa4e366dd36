import { type ComponentProps, Fragment, type ReactNode } from 'react';
import { deckOf } from '../../../../../sims/ship/state/deck';
import { type SystemId, SYSTEMS, needsPower } from '../../../../../sims/ship/systems/list';
import { secondsIn } from '../../../../shell/game/clock';
import text from '../../../../theme/text.module.css';
import { Tooltip } from '../../../../widgets/Tooltip';
import { fight, useFight } from '../../connection';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { isButtonIdle, ownSystem, useCondition, readoutOf } from './own-systems';
import { useSelection, clearSelection, select } from '../../selection';
import { SystemHelp } from './SystemHelp';
import styles from './SystemOrders.module.css';
import { ALL_DISPLAYS, DISPLAYS } from '../../systems/all';
import type { RoomOrder, SystemButton } from '../../systems/define';
import { Reading } from '../../../../widgets/Reading';

const CONTROLS = ALL_DISPLAYS.flatMap(({ id, controls }) => (controls ? { id, ...controls } : [])).toSorted(
  (a, b) => a.place - b.place,
);

/** The systems that need no power, and the buttons of those that wait for an order. */
export default function SystemOrders({ className = '' }: { className?: string }) {
  const systems = useFight(({ setup }) => setup.player.systems);
  return (
    <div role="group" aria-label="Systems" data-panel="systems" className={`${styles.row} ${className}`}>
      {CONTROLS.filter(({ id }) => systems.some((system) => system.id === id)).map(({ id, buttons }) => (
        <Fragment key={id}>
          {!needsPower(id) && <Level system={id} />}
          {buttons.map((button) => (
            <Order key={button.name} system={id} {...button} />
          ))}
        </Fragment>
      ))}
    </div>
  );
}

function Level({ system }: { system: SystemId }) {
  const { name } = SYSTEMS[system];
  const note = useFight(({ summary }) => readoutOf(system, summary));
  const { broken, locked, isHacked } = useCondition(system);
  return (
    <Tooltip title={name} body={<SystemHelp system={system} />}>
      <span data-faulty={broken + locked > 0 || isHacked} className={styles.level}>
        {name} <b className={text.figure}>{note}</b>
      </span>
    </Tooltip>
  );
}

function Order({
  system,
  order,
  Icon,
  isIdle,
  help = <SystemHelp system={system} />,
  ...button
}: Omit<SystemButton, 'help'> & { system: SystemId; help?: ReactNode }) {
  const isPicked = useSelection(({ selection }) => selection?.kind === 'order' && selection.order === order);
  const idle = useFight(({ summary }) => isButtonIdle(system, { isIdle }, summary));
  const give = () => ('kind' in order ? fight.send(order) : isPicked ? putDown() : pickUp(order));
  if (!Icon) return <MainButton {...button} system={system} help={help} pressed={isPicked} idle={idle} give={give} />;
  return (
    <OrderButton
      {...button}
      help={help}
      variant="square"
      pressed={'kind' in order ? undefined : isPicked}
      idle={idle}
      give={give}
    >
      <Icon size={16} />
    </OrderButton>
  );
}

function MainButton({ system, pressed, idle, ...button }: ComponentProps<typeof OrderButton> & { system: SystemId }) {
  const { Icon, colour } = DISPLAYS[system];
  const isRunning = useFight(({ summary }) => Boolean(ownSystem(summary, system)?.effectSteps));
  const wait = useFight(({ summary }) => {
    const own = ownSystem(summary, system);
    const steps = own && (own.effectSteps || (own.level > 0 && own.rechargeSteps));
    return steps ? secondsIn(steps) : null;
  });
  return (
    <OrderButton
      {...button}
      pressed={pressed || isRunning}
      idle={idle && !isRunning}
      aria-description={wait ?? undefined}
      inReplay="readout"
      className={styles.ability}
    >
      <Icon size={15} color={idle ? undefined : colour} />
      {wait ? <Reading of={wait} /> : button.name}
    </OrderButton>
  );
}

/** The world finishes the order. If no room could take it, returns why before a room is chosen. */
function pickUp(order: RoomOrder): string | null {
  const { setup, summary } = fight.current();
  const sides = order.side ? [order.side] : [summary.enemy.side, summary.player.side];
  const commands = sides.flatMap((side) =>
    deckOf(setup[side]).rooms.map((room) => order.commandFor(room, side, summary)),
  );
  const reasons = commands.filter((command) => typeof command !== 'string').map(fight.refusal);
  const reason = reasons.includes(null) ? null : (reasons[0] ?? null);
  if (reason === null) select({ kind: 'order', order });
  return reason;
}

function putDown(): null {
  clearSelection();
  return null;
}
