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
import { RoomChoice, useOpenChoice } from './hud/RoomChoice';
import { ShipHelp } from './hud/ShipHelp';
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
  const asked = useOpenChoice();
  const isShort = useDerelict(({ summary }) => summary.rooms.some(({ hasObjective }) => hasObjective));
  const isOver = isOutcome(status);
  useDerelictSounds();
  return (
    <main
      className={styles.screen}
      data-over={isOver}
      data-short={isShort && !isOver}
      onMouseDownCapture={keepFocusFree}
    >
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
          {isShort && <ShipHelp className={styles.help} />}
          <Advice journal={journal} className={styles.advice} />
          <Panel aria-label="Orders" data-panel="orders" className={styles.console} data-alarm={!plan}>
            {asked && <RoomChoice choice={asked} />}
            {plan && !asked && <NextMove plan={plan} isAuto={auto.isOn} journal={journal} />}
            {!plan && <FightPrompt choice={choice} journal={journal} />}
          </Panel>
        </>
      )}
    </main>
  );
}
