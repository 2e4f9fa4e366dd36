import { type ReactNode, useEffect } from 'react';
import { keepFocusFree } from '../../input/keep-focus-free';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { useSwitch } from '../../shell/game/useSwitch';
import { ActionBar } from './hud/ActionBar';
import { Advice } from './hud/Advice';
import { BattleControls } from './hud/BattleControls';
import { BattleEnd } from './BattleEnd';
import { BattleLog } from './hud/BattleLog';
import styles from './BattleView.module.css';
import { Board } from './board/Board';
import { useStandingSelection } from './commanding';
import { battle } from './connection';
import { InspectedUnit, SelectedUnit } from './hud/Inspector';
import { useOutcome } from './outcome';
import { setInstantPlayback, usePlaybackDriver } from './playback/playback';
import { ObjectivePanel } from './hud/ObjectivePanel';
import { RoundButton } from './hud/RoundButton';
import { RoundPanel } from './hud/RoundPanel';
import { clearSelection } from './selection';
import { TurnStrip } from './hud/TurnStrip';
import { useAuto } from './useAuto';
import { useBattleSounds } from './useBattleSounds';

interface BattleViewProps {
  /** For a battle inside a longer game: "Continue" calls it, and takes the place of the end dialog. */
  onFinished?: () => void;
  startsOnAuto?: boolean;
  /** Beside "Continue", once it has ended. */
  afterwards?: ReactNode;
  /** More for the top bar. */
  children?: ReactNode;
}

/** The whole battle screen. It reads only the summary, so any game that holds a battle can show it. */
export function BattleView({ onFinished, startsOnAuto, afterwards, children }: BattleViewProps) {
  const place = battle.usePlace();
  const logOnly = useSwitch('logOnly', place);
  const sheets = useSwitch('sheets', place);
  const isLogOnly = logOnly.isOn;
  const auto = useAuto(startsOnAuto, onFinished);
  const hasEnded = useOutcome() !== null;
  const isReplay = useIsReplay();
  usePlaybackDriver();
  useEffect(() => clearSelection, []);
  useStandingSelection();
  useBattleSounds();
  useEffect(() => {
    setInstantPlayback(isLogOnly);
    return () => setInstantPlayback(false);
  }, [isLogOnly]);

  return (
    <main
      className={styles.screen}
      data-sheets={sheets.isOn}
      data-orders={!isReplay && !sheets.isOn}
      onMouseDownCapture={keepFocusFree}
    >
      <header className={styles.top}>
        <RoundPanel className={styles.round} />
        <TurnStrip className={styles.strip} />
        <BattleControls auto={auto} logOnly={logOnly} sheets={sheets} leadsOn={onFinished !== undefined}>
          {children}
        </BattleControls>
      </header>
      <SelectedUnit className={styles.selected} />
      <div className={styles.middle}>{isLogOnly ? <BattleLog isWhole className={styles.wholeLog} /> : <Board />}</div>
      <Advice reports={onFinished !== undefined} className={styles.advice} />
      <div className={styles.right}>
        <ObjectivePanel />
        <InspectedUnit className={styles.inspected} />
        {!isLogOnly && <BattleLog className={styles.log} />}
      </div>
      {!isReplay && (
        <ActionBar className={styles.actions}>
          {hasEnded && afterwards}
          <RoundButton isAuto={auto.isOn} onFinished={onFinished} />
        </ActionBar>
      )}
      {!onFinished && <BattleEnd isDocked={isLogOnly} />}
    </main>
  );
}
