import { Check } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import type { UnitSummary } from '../../../../sims/battle/summary';
import { playSound } from '../../../audio/synth';
import { UnitPortrait } from '../../../art/faces/UnitPortrait';
import { callCursor } from '../cursor';
import { usePlayback } from '../playback/playback';
import { inspect, selectUnit, useSelection } from '../selection';
import { shortName } from '../short-name';
import styles from './TurnStrip.module.css';

export function TurnStrip({ className }: { className?: string }) {
  const { units, turnOrder } = usePlayback(({ shown }) => shown);
  const standing = new Map(units.filter(({ status }) => status === 'active').map((unit) => [unit.id, unit]));
  return (
    <div
      role="group"
      aria-label="Turn order"
      data-panel="turns"
      className={`${styles.strip} ${className}`}
      onWheel={({ currentTarget, deltaY }) => (currentTarget.scrollLeft += deltaY)}
    >
      {turnOrder
        .flatMap((id) => standing.get(id) ?? [])
        .map((unit) => (
          <Turn key={unit.id} unit={unit} />
        ))}
    </div>
  );
}

const Turn = memo(function Turn({ unit }: { unit: UnitSummary }) {
  const { id, name, side, order, health, maxHealth } = unit;
  const isSelected = useSelection(({ units }) => units.includes(id));
  const isLeader = useSelection(({ units }) => units[0] === id);
  const isActing = usePlayback(({ actor }) => actor === id);
  const chip = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isLeader) chip.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isLeader]);

  function pick({ shiftKey }: { shiftKey: boolean }): void {
    if (side === 'player') selectUnit(id, shiftKey);
    else {
      inspect(id);
      callCursor({ to: 'unit', unit: id });
    }
    playSound('select');
  }
  return (
    <button
      ref={chip}
      type="button"
      title={name}
      aria-label={order ? `${name}, has orders` : name}
      aria-pressed={side === 'player' ? isSelected : undefined}
      aria-description={side === 'enemy' ? 'Enemy' : undefined}
      aria-current={isActing}
      data-side={side}
      data-cue={`turn:${id}`}
      className={styles.turn}
      onClick={pick}
      onPointerEnter={() => inspect(id)}
      onFocus={() => inspect(id)}
    >
      <span className={styles.portrait}>
        <UnitPortrait unit={unit} />
      </span>
      <span className={styles.name}>{unit.troops ? shortName(name) : name}</span>
      {order && <Check size={14} strokeWidth={4} className={styles.ordered} />}
      <i className={styles.health} style={{ scale: `${health / maxHealth} 1` }} />
    </button>
  );
});
