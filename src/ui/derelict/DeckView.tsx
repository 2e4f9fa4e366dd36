import type { ReactNode } from 'react';
import { isOutcome } from '../../kernel/contract';
import { keepFocusFree } from '../kit/keep-focus-free';
import { Panel } from '../kit/Panel';
import type { Switch } from '../kit/useSwitch';
import { Advice } from './Advice';
import { useExpedition } from './connection';
import { Debrief } from './Debrief';
import { ExpeditionLog } from './ExpeditionLog';
import styles from './DeckView.module.css';
import { FightPrompt } from './FightPrompt';
import { Haul } from './Haul';
import { NextMove } from './NextMove';
import { Party } from './Party';
import { DeckPlan } from './plan/DeckPlan';
import { TopBar } from './TopBar';
import { useExpeditionSounds } from './useExpeditionSounds';
import type { FightChoice } from './useFightChoice';
import type { Journal } from './useJournal';

export interface ExpeditionViewProps {
  /** For an expedition inside a voyage: the debrief's one button calls it. */
  onFinished?: () => void;
  /** More for the top bar. */
  note?: ReactNode;
}

interface DeckViewProps extends ExpeditionViewProps {
  auto: Switch;
  choice: FightChoice;
  journal: Journal;
}

export function DeckView({ auto, choice, journal, note, onFinished }: DeckViewProps) {
  const status = useExpedition((scene) => scene.status);
  const plan = useExpedition(({ summary }) => summary.plan);
  const isOver = isOutcome(status);
  useExpeditionSounds();
  return (
    <main className={styles.screen} data-over={isOver} onMouseDownCapture={keepFocusFree}>
      <div className={styles.plan}>
        <DeckPlan />
      </div>
      <TopBar auto={auto} choice={choice} note={note} className={styles.top} />
      <Party className={styles.party} />
      {isOver ? (
        <Debrief outcome={status} onFinished={onFinished} />
      ) : (
        <>
          <div className={styles.right}>
            <Haul journal={journal} />
            <ExpeditionLog journal={journal} />
          </div>
          <Advice journal={journal} className={styles.advice} />
          <Panel aria-label="Orders" className={styles.console} data-alarm={!plan}>
            {plan ? <NextMove plan={plan} isAuto={auto.isOn} /> : <FightPrompt choice={choice} journal={journal} />}
          </Panel>
        </>
      )}
    </main>
  );
}
