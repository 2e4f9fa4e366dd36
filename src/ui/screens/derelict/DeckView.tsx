import type { ReactNode } from 'react';
import { isOutcome } from '../../../kernel/contract';
import { keepFocusFree } from '../../input/keep-focus-free';
import { Panel } from '../../widgets/Panel';
import type { Switch } from '../../shell/game/useSwitch';
import { Advice } from './hud/Advice';
import { useDerelict } from './connection';
import { Debrief } from './Debrief';
import { DerelictLog } from './hud/DerelictLog';
import styles from './DeckView.module.css';
import { FightPrompt } from './FightPrompt';
import { Haul } from './hud/Haul';
import { NextMove } from './hud/NextMove';
import { Party } from './hud/Party';
import { DeckPlan } from './plan/DeckPlan';
import { TopBar } from './hud/TopBar';
import { useDerelictSounds } from './useDerelictSounds';
import type { FightChoice } from './useFightChoice';
import type { Journal } from './useJournal';

export interface DerelictViewProps {
  /** For a derelict inside a voyage: the debrief's one button calls it. */
  onFinished?: () => void;
  /** More for the top bar. */
  note?: ReactNode;
  /** On a voyage, the part of the team's scrap that the ship will get. */
  scrapKept?: number;
}

interface DeckViewProps extends DerelictViewProps {
  auto: Switch;
  choice: FightChoice;
  journal: Journal;
}

export function DeckView({ auto, choice, journal, note, scrapKept, onFinished }: DeckViewProps) {
  const status = useDerelict((scene) => scene.status);
  const plan = useDerelict(({ summary }) => summary.plan);
  const isOver = isOutcome(status);
  useDerelictSounds();
  return (
    <main className={styles.screen} data-over={isOver} onMouseDownCapture={keepFocusFree}>
      <div className={styles.plan}>
        <DeckPlan />
      </div>
      <TopBar auto={auto} choice={choice} note={note} className={styles.top} />
      <Party className={styles.party} />
      {isOver ? (
        <Debrief outcome={status} scrapKept={scrapKept} onFinished={onFinished} />
      ) : (
        <>
          <div className={styles.right}>
            <Haul scrapKept={scrapKept} />
            <DerelictLog />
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
