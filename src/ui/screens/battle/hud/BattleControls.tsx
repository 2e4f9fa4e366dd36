import { ChevronsRight, IdCard, ScrollText, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOutcome } from '../../../../kernel/contract';
import { Button } from '../../../widgets/Button';
import { useActions } from '../../../input/actions';
import { SpeedControls } from '../../../shell/game/SpeedControls';
import { OrderButton } from '../../../shell/game/OrderButton';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import type { Switch } from '../../../shell/game/useSwitch';
import styles from './BattleControls.module.css';
import { useTakesOrders } from '../commanding';
import { useBattle } from '../connection';
import { skipPlayback, usePlayback } from '../playback/playback';
import { pickTool, useSelection } from '../selection';
import { settleBattle } from '../settle';

interface BattleControlsProps extends Record<'auto' | 'logOnly' | 'sheets', Switch> {
  /** The battle is part of a longer game. */
  leadsOn: boolean;
  /** They come first. */
  children?: ReactNode;
}

export function BattleControls({ auto, logOnly, sheets, leadsOn, children }: BattleControlsProps) {
  const isReplay = useIsReplay();
  const isAiming = useSelection(({ tool }) => tool.kind !== 'auto');
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const isOver = useBattle(({ status }) => isOutcome(status));
  const takesOrders = useTakesOrders();
  useActions({ cancel: () => pickTool({ kind: 'auto' }) }, { layer: 'aiming', isOn: isAiming });
  return (
    <div data-panel="controls" className={styles.controls}>
      {children}
      <Button small className={styles.sheets} pressed={sheets.isOn} onClick={sheets.toggle}>
        <IdCard size={16} /> Sheets
      </Button>
      {/* It also leads on from a finished battle, so it can be switched off there. */}
      {(takesOrders || (auto.isOn && leadsOn && !isReplay)) && (
        <OrderButton
          name="Auto"
          action="auto"
          help="Ends each round for you. You can still give orders."
          pressed={auto.isOn}
          give={neverRefused(auto.toggle)}
        >
          Auto
        </OrderButton>
      )}
      {(isPlaying || !isOver) && (
        <OrderButton
          name="Skip"
          action="skip"
          inReplay="works"
          variant="square"
          help="Jumps to the end of this round's animation."
          idle={!isPlaying}
          give={neverRefused(skipPlayback)}
        >
          <SkipForward size={18} />
        </OrderButton>
      )}
      {takesOrders && (
        <OrderButton
          name="Settle"
          help="Plays the rest of the battle at once. After this round's orders, your crew use their own judgement."
          give={neverRefused(settle)}
        >
          <ChevronsRight size={16} /> Settle
        </OrderButton>
      )}
      <OrderButton
        name="Log only"
        action="logOnly"
        inReplay="works"
        variant="square"
        help="The whole battle in words, with no animation."
        pressed={logOnly.isOn}
        give={neverRefused(logOnly.toggle)}
      >
        <ScrollText size={18} />
      </OrderButton>
      <SpeedControls />
    </div>
  );
}

function settle(): void {
  settleBattle();
  skipPlayback();
}

function neverRefused(act: () => void): () => null {
  return () => {
    act();
    return null;
  };
}
