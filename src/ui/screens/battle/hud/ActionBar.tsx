import { Footprints, Hourglass, LogOut, Shield, Sword, Undo2, UserRound, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../../kernel/words';
import { strengthOf, rangeOf } from '../../../../sims/crew/sheet';
import { isAtHome, isHalvedByStorm } from '../../../../sims/battle/preview';
import { FLANK_BONUS } from '../../../../sims/battle/round/blows';
import { cellsPerRound } from '../../../../sims/battle/grid/routes';
import { isMelee } from '../../../../sims/battle/grid/sight';
import type { UnitSummary } from '../../../../sims/battle/summary';
import { Panel } from '../../../widgets/Panel';
import { OrderButton } from '../../../shell/game/OrderButton';
import styles from './ActionBar.module.css';
import {
  cancelSelected,
  orderSelected,
  selectNext,
  selectSquad,
  useIsPlacing,
  useLeader,
  useTakesOrders,
} from '../commanding';
import { useBattle } from '../connection';
import { FloorButtons } from './FloorButtons';
import { AbilityButtons, ItemButton } from './PowerButtons';
import { useSelection } from '../selection';
import { toggleTool } from '../tools';

const STANCES = [
  {
    name: 'Defend',
    action: 'defend',
    Icon: Shield,
    help: 'Takes half damage from blows this round, though not from fire or poison.',
  },
  { name: 'Pass', action: 'pass', Icon: Hourglass, help: 'Stays put and does nothing this round.' },
  {
    name: 'Flee',
    action: 'flee',
    Icon: LogOut,
    help: 'Runs for your edge of the map, and leaves the battle in the round after getting there.',
  },
] as const;

/** `children` go at the far end. */
export function ActionBar({ className, children }: { className?: string; children: ReactNode }) {
  const unit = useLeader();
  const isPlacing = useIsPlacing();
  const showsOrders = useTakesOrders() && !isPlacing;
  const isGroup = useSelection(({ units }) => units.length > 1);
  return (
    <Panel aria-label="Orders" data-panel="orders" className={`${styles.bar} ${className}`}>
      <div className={styles.row}>
        {unit && (
          <OrderButton
            name="Next unit"
            action="nextUnit"
            variant="square"
            help="Selects the next of your crew."
            give={selectNext}
          >
            <UserRound size={18} />
          </OrderButton>
        )}
        {showsOrders && (
          <OrderButton
            name="Select all"
            action="selectAll"
            variant="square"
            help="Then pick a cell: all move in formation, at the pace of the slowest."
            pressed={isGroup}
            give={isGroup ? selectNext : selectSquad}
          >
            <UsersRound size={18} />
          </OrderButton>
        )}
      </div>
      <div className={styles.orders}>{unit && showsOrders && <Orders unit={unit} />}</div>
      {children}
    </Panel>
  );
}

function Orders({ unit }: { unit: UnitSummary }) {
  const tool = useSelection((selection) => selection.tool.kind);
  const canFlee = useBattle(({ summary }) => !isAtHome(summary));
  const isHalved = useBattle(({ summary }) => isHalvedByStorm(summary, unit));
  return (
    <>
      <OrderButton
        name="Move"
        action="move"
        help={`Up to ${counted(cellsPerRound(unit), 'cell')}; rough ground counts double. Stepping away from a melee enemy who is after you costs a parting blow.`}
        pressed={tool === 'move'}
        idle={!unit.canMove}
        give={() => toggleTool(unit, { kind: 'move' })}
      >
        <Footprints size={18} /> <span>Move</span>
      </OrderButton>
      <OrderButton
        name="Attack"
        action="strike"
        data-cue="attack"
        data-first
        help={attackHelp(unit, isHalved)}
        pressed={tool === 'attack'}
        idle={!unit.canAct}
        give={() => toggleTool(unit, { kind: 'attack' })}
      >
        <Sword size={18} /> <span>Attack</span>
      </OrderButton>
      <AbilityButtons unit={unit} />
      <FloorButtons unit={unit} />
      {(!unit.troops || unit.items.length > 0) && <ItemButton unit={unit} />}
      {STANCES.filter(({ action }) => canFlee || action !== 'flee').map(({ name, action, Icon, help }) => (
        <OrderButton
          key={action}
          name={name}
          action={action}
          help={help}
          pressed={unit.order?.action === action}
          idle={action === 'flee' ? !unit.canMove : !unit.canAct}
          give={() => orderSelected({ action })}
        >
          <Icon size={18} /> <span>{name}</span>
        </OrderButton>
      ))}
      <OrderButton
        name="Cancel order"
        action="cancelOrder"
        variant="square"
        help="Leaves them to their own judgement again."
        idle={!unit.order}
        give={cancelSelected}
      >
        <Undo2 size={18} />
      </OrderButton>
    </>
  );
}

function attackHelp(unit: UnitSummary, isHalved: boolean): string {
  const blow = `${strengthOf(unit)} ${unit.weapon?.damageType ?? 'kinetic'} damage before defense`;
  return isMelee(unit)
    ? `${blow}, to a neighbour. +${(FLANK_BONUS - 1) * 100}% with an ally on its far side.`
    : `${blow}, up to ${counted(rangeOf(unit), 'cell')} away in a line of sight.${isHalved ? ' The storm halves it.' : ''}`;
}
