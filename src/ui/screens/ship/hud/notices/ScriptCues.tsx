import { Zap } from 'lucide-react';
import { counted } from '../../../../../kernel/words';
import { NO_HAZARD, type WeaponClass } from '../../../../../sims/ship/schema';
import { asOverlay } from '../../../../render/overlays';
import { Bar } from '../../../../shell/game/Bar';
import { secondsIn } from '../../../../shell/game/clock';
import { SpeakerPortrait } from '../../../../art/faces/SpeakerPortrait';
import { fight, useFight } from '../../connection';
import styles from './ScriptCues.module.css';

const SHOT_NAMES: Record<WeaponClass, string> = {
  laser: 'bolt',
  missile: 'missile',
  beam: 'sweep',
  ion: 'ion bolt',
  flak: 'fragment',
  bomb: 'bomb',
};

/** What a script says and threatens. Neither stops play, and clicks pass through to the ships. */
export default function ScriptCues() {
  const isOver = useFight(({ summary }) => summary.ending !== null);
  // A trait's countdown or a hazard's notice takes the corner over their ship.
  const isCornerTaken = useFight(({ setup }) => setup.enemy.traits !== undefined || setup.hazard.id !== NO_HAZARD);
  return (
    <div className={styles.cues}>
      <div ref={asOverlay} role="alert">
        {!isOver && <SurgeWarning />}
      </div>
      <div ref={asOverlay} role="status" className={isCornerTaken ? styles.first : undefined}>
        {!isOver && <Speech />}
      </div>
    </div>
  );
}

function Speech() {
  const line = useFight(({ summary }) => summary.speech?.line);
  const name = useFight(({ summary }) => summary.speech?.name);
  const speaker = useFight(({ summary }) => summary.speech?.speaker);
  if (!speaker) return null;
  return (
    <figure key={line} className={styles.speech}>
      <div className={styles.portrait}>
        <SpeakerPortrait hero={speaker} />
      </div>
      <blockquote>
        <b className={styles.name}>{name}</b> {line}
      </blockquote>
    </figure>
  );
}

function SurgeWarning() {
  const threat = useFight(
    ({ summary: { surge } }) => surge && `${surge.name} · ${counted(surge.shots, SHOT_NAMES[surge.class])}`,
  );
  const advice = useFight(({ summary }) => summary.surge?.advice);
  const wait = useFight(({ summary: { surge } }) => surge && secondsIn(surge.stepsLeft));
  if (!threat) return null;
  return (
    <div className={styles.surge}>
      <Zap size={22} />
      <p>
        <b className={styles.name}>{threat}</b> {advice}
      </p>
      <b aria-hidden className={styles.wait}>
        {wait}
      </b>
      <Bar label="Surge" read={surgeCharge} className={styles.fuse} />
    </div>
  );
}

function surgeCharge(): number {
  const { surge } = fight.current().summary;
  return surge ? 1 - surge.stepsLeft / surge.warningSteps : 1;
}
