import { UserRound } from 'lucide-react';
import { type MouseEvent, useRef } from 'react';
import { range } from '../../../../../kernel/lists';
import { type SystemId, SYSTEMS } from '../../../../../sims/ship/systems/list';
import { Bar } from '../../../../shell/game/Bar';
import { type Action, hasKey } from '../../../../input/bindings';
import { useHints } from '../../../../input/hints';
import { withShift } from '../../hands/words';
import { Kbd } from '../../../../widgets/Kbd';
import text from '../../../../theme/text.module.css';
import { tint } from '../../../../theme/tint';
import { Tooltip } from '../../../../widgets/Tooltip';
import { type ActionDetails, useActions } from '../../../../input/actions';
import { fight, useFight } from '../../connection';
import { useIsReplay } from '../../../../shell/game/useIsReplay';
import { ownSystem, useCondition, readoutOf } from './own-systems';
import { nudgePower, pressBar } from './power-orders';
import styles from './PowerPanel.module.css';
import { SystemHelp } from './SystemHelp';
import { displayFor } from '../../systems/shown';

export function SystemColumn({ system, bars }: { system: SystemId; bars: number }) {
  const { name } = SYSTEMS[system];
  const { Icon, powerAction } = displayFor(system);
  const action = powerAction && hasKey(powerAction) ? powerAction : undefined;
  const power = useFight(({ summary }) => summary.player.power[system] ?? 0);
  const note = useFight(({ summary }) => readoutOf(system, summary));
  const { broken, locked, manning, isHacked } = useCondition(system);
  const faultOf = (below: number) =>
    below >= bars - broken ? 'broken' : below >= bars - broken - locked ? 'locked' : undefined;
  const isReplay = useIsReplay();
  const stack = useRef<HTMLDivElement>(null);

  function nudge(by: 1 | -1): void {
    if (stack.current) nudgePower(system, by, stack.current);
  }
  function onRightClick(event: MouseEvent): void {
    event.preventDefault();
    nudge(-1);
  }
  useActions(action ? { [action]: ({ shiftKey }: ActionDetails) => nudge(shiftKey ? -1 : 1) } : {});

  const help = (
    <>
      <SystemHelp system={system} />
      <HowToPower action={action} />
    </>
  );
  return (
    <Tooltip title={`${name}: ${power} of ${bars} bars`} hint={action} body={help}>
      <div
        role="group"
        aria-label={`${name} power`}
        data-system={system}
        data-hacked={isHacked}
        data-powered={power > 0}
        className={styles.column}
        style={tint(displayFor(system).colour)}
        onContextMenu={onRightClick}
      >
        <div ref={stack} className={styles.stack}>
          {range(bars).map((below) => (
            <button
              key={below}
              type="button"
              aria-label={`${name} power ${below + 1}`}
              aria-pressed={below < power}
              aria-description={faultOf(below)}
              data-fault={faultOf(below)}
              disabled={isReplay}
              className={styles.bar}
              onClick={({ currentTarget }) => pressBar(system, below + 1, currentTarget)}
            />
          ))}
          {broken > 0 && (
            <Bar
              label={`${name} mending`}
              read={() => ownSystem(fight.current().summary, system)?.mending ?? 0}
              className={styles.mending}
            />
          )}
          {system === 'weapons' && <Bar label="Weapon charge" read={highestCharge} className={styles.charge} />}
        </div>
        <span className={styles.orb}>
          <Icon size={18} />
          {manning > 0 && (
            <UserRound role="img" aria-label={`Manned, +${manning}%`} size={13} className={styles.manned} />
          )}
        </span>
        <span className={styles.name}>{name}</span>
        <span className={styles.note}>{note}</span>
        {action && <Kbd action={action} />}
      </div>
    </Tooltip>
  );
}

function HowToPower({ action }: { action?: Action }) {
  const hints = useHints();
  const lowering = hints.device === 'mouse' ? 'Right-click takes one back.' : 'The top lit bar turns off.';
  return (
    <p className={text.note}>
      {hints.press} a bar to set it. {lowering} {withShift(hints, action, 'lowers it too.')}
    </p>
  );
}

function highestCharge(): number {
  return Math.max(0, ...fight.current().summary.player.weapons.map(({ charge }) => charge));
}
