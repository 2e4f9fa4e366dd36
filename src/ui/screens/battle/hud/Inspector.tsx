import { type ReactNode, useState } from 'react';
import type { UnitSummary } from '../../../../sims/battle/summary';
import { UnitPortrait } from '../../../art/faces/UnitPortrait';
import { PALETTE } from '../../../theme/palette';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import { ItemLine } from '../../../shell/sheet/ItemLine';
import { Health, SheetView, Troops } from '../../../shell/sheet/SheetView';
import { stacksOf } from '../../../shell/sheet/stacks';
import { useLeader } from '../commanding';
import styles from './Inspector.module.css';
import { intentWords } from '../intent-words';
import { usePlayback } from '../playback/playback';
import { useSelection } from '../selection';

export function SelectedUnit({ className }: { className?: string }) {
  const unit = useLeader();
  if (!unit) return null;
  return (
    <Inspector label="Selected unit" unit={unit} className={className}>
      {unit.items.length > 0 && <h3 className={text.caption}>Carrying</h3>}
      {stacksOf(unit.items).map(({ item, count }) => (
        <ItemLine key={item.id} owner={unit} item={item} count={count} />
      ))}
    </Inspector>
  );
}

/** The last unit pointed at stays, so that it can be read. Until there is one, it is the first enemy. */
export function InspectedUnit({ className }: { className?: string }) {
  const pointedAt = useSelection(({ inspected, units }) => (inspected === units[0] ? null : inspected));
  const leader = useSelection(({ units }) => units[0]);
  const [kept, keep] = useState(pointedAt);
  if (pointedAt !== null && pointedAt !== kept) keep(pointedAt);
  const unit = usePlayback(({ shown }) => {
    const others = shown.units.filter(({ id, status }) => status === 'active' && id !== leader);
    return others.find(({ id }) => id === kept) ?? others.find(({ side }) => side === 'enemy');
  });
  if (!unit) return null;
  return (
    <Inspector label="Inspected unit" unit={unit} className={className}>
      {unit.description && <p className={text.note}>{unit.description}</p>}
    </Inspector>
  );
}

interface InspectorProps {
  label: string;
  unit: UnitSummary;
  className?: string;
  children: ReactNode;
}

function Inspector({ label, unit, className, children }: InspectorProps) {
  const round = usePlayback(({ shown }) => shown.round);
  const colour = unit.side === 'player' ? PALETTE.power : PALETTE.theirs;
  return (
    <Panel
      tabIndex={0}
      aria-label={label}
      data-side={unit.side}
      className={`${styles.inspector} ${className}`}
      style={tint(colour)}
    >
      <header className={styles.heading}>
        <UnitPortrait unit={unit} />
        <h2 className={styles.name}>{unit.name}</h2>
      </header>
      <Troops sheet={unit} />
      <Health key={unit.id} sheet={unit} />
      {unit.hidden && (
        <p className={text.note}>
          <b>Hidden.</b> Seen only from the next cell, until it strikes or leaves cover.
        </p>
      )}
      <Intent unit={unit} />
      <SheetView sheet={unit} round={round} />
      {children}
    </Panel>
  );
}

function Intent({ unit }: { unit: UnitSummary }) {
  const summary = usePlayback(({ shown, isPlaying }) => (isPlaying ? null : shown));
  if (!unit.intent) return null;
  const [title, detail] = summary ? intentWords(summary, unit, unit.intent) : ['…', ''];
  const caption = unit.side === 'enemy' ? 'Intends' : unit.order ? 'Your order' : 'Own judgement';
  return (
    <div className={styles.intent} data-ordered={unit.order !== null}>
      <h3 className={text.caption}>{caption}</h3> <b>{title}</b> <p className={text.note}>{detail}</p>
    </div>
  );
}
