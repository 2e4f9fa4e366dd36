import { Aftermath } from './chapters/Aftermath';
import { ProvinceMap } from './chapters/ProvinceMap';
import { Rebuild } from './chapters/Rebuild';
import { usePrologue } from './connection';
import { DialogueStrip } from './dialogue/DialogueStrip';
import { FirstFlight } from './FirstFlight';
import { OpeningBattle } from './OpeningBattle';
import styles from './PrologueScreen.module.css';
import { Retakes } from './Retakes';

/** Dialogue has a strip of its own, so that it never covers what it talks about. */
export default function PrologueScreen() {
  const isFlying = usePrologue(({ summary, status }) => summary.flight !== null && status === 'realtime');
  const attempts = usePrologue(({ summary }) => summary.attempts);
  return (
    <div className={styles.screen}>
      <DialogueStrip>{isFlying && <Retakes fight="flight" />}</DialogueStrip>
      <div className={styles.chapter}>
        <Chapter key={attempts} />
      </div>
    </div>
  );
}

function Chapter() {
  const phase = usePrologue(({ summary }) => summary.phase);
  const hasBattle = usePrologue(({ summary }) => summary.battle !== null);
  if (phase === 'opening_battle') return hasBattle ? <OpeningBattle /> : <ProvinceMap />;
  if (phase === 'aftermath') return <Aftermath />;
  return phase === 'rebuild' ? <Rebuild /> : <FirstFlight />;
}
