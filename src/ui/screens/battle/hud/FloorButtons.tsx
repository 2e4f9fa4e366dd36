import { DoorClosed, Hand } from 'lucide-react';
import { hasThings } from '../../../../sims/battle/preview';
import type { UnitSummary } from '../../../../sims/battle/summary';
import { SHOVE, SHOVE_CELLS } from '../../../../sims/battle/things/shove';
import { OrderButton } from '../../../shell/game/OrderButton';
import styles from './ActionBar.module.css';
import { useBattle } from '../connection';
import { type Tool, useSelection } from '../selection';
import { isSameTool, orderOrAim, toggleTool } from '../tools';

const SHOVING: Tool = { kind: 'ability', id: SHOVE.id };

/** Only where the floor has something to use. */
export function FloorButtons({ unit }: { unit: UnitSummary }) {
  const tool = useSelection((selection) => selection.tool);
  const isFurnished = useBattle(({ summary }) => hasThings(summary));
  if (!isFurnished) return null;
  return (
    <>
      {!unit.abilities.some(({ id }) => id === SHOVE.id) && (
        <OrderButton
          name="Shove"
          action="shove"
          className={styles.floor}
          help={`Pushes a neighbour ${SHOVE_CELLS} cells straight back: out of an airlock, or into a canister. Nothing shifts a large body.`}
          pressed={isSameTool(tool, SHOVING) || (unit.order?.action === 'ability' && unit.order.ability === SHOVE.id)}
          idle={!unit.canAct}
          give={() => orderOrAim(unit, { action: 'ability', ability: SHOVE.id }, SHOVE)}
        >
          <Hand size={18} /> <span>Shove</span>
        </OrderButton>
      )}
      <OrderButton
        name="Use"
        action="useThing"
        className={styles.floor}
        help="Shuts or opens a door in the next cell, or bursts a canister within weapon range. Your side walks through shut doors."
        pressed={tool.kind === 'use' || unit.order?.action === 'use'}
        idle={!unit.canAct}
        give={() => toggleTool(unit, { kind: 'use' })}
      >
        <DoorClosed size={18} /> <span>Use</span>
      </OrderButton>
    </>
  );
}
