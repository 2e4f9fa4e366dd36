import { Layers } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { isOutcome } from '../../kernel/contract';
import { keepFocusFree } from '../kit/keep-focus-free';
import { OrderButton } from '../kit/OrderButton';
import { Panel } from '../kit/Panel';
import { SpeedControls } from '../kit/SpeedControls';
import { Broadcast } from './Broadcast';
import { Coaching } from './Coaching';
import { Commentary } from './Commentary';
import { Comparison, LIVE_FIGURES } from './Comparison';
import { useMatch } from './connection';
import styles from './HockeyScreen.module.css';
import { useReplay } from './replay';
import { Rink } from './rink/Rink';
import { Scoreboard } from './Scoreboard';
import { useFinalHorn } from './sounds';
import { Venue } from './Venue';
import { FastForward, WatchControls } from './WatchControls';

const BoxScore = lazy(() => import('./BoxScore'));

export default function HockeyScreen() {
  const status = useMatch((scene) => scene.status);
  const isReplaying = useReplay(({ isShowing }) => isShowing);
  const [hasOverlay, setOverlay] = useState(false);
  const [isSkipped, setSkipped] = useState(false);
  const isOver = isOutcome(status);
  useFinalHorn(isOver);

  function toggleOverlay(): null {
    setOverlay(!hasOverlay);
    return null;
  }
  return (
    <main className={styles.screen} onMouseDownCapture={keepFocusFree}>
      <header className={styles.top}>
        <Venue />
        <Scoreboard />
        <div className={styles.controls}>
          <SpeedControls />
          <OrderButton
            name="Overlay"
            help="Shows the zones, where each skater is steering, and the passing lanes."
            action="overlay"
            variant="square"
            pressed={hasOverlay}
            className={styles.overlay}
            give={toggleOverlay}
          >
            <Layers size={18} />
          </OrderButton>
        </div>
      </header>
      <div className={styles.ice}>
        <Rink overlay={hasOverlay} />
        {!isSkipped && <Broadcast />}
      </div>
      <footer className={styles.bottom} inert={isOver} data-over={isOver}>
        <Panel className={styles.desk}>
          {isSkipped ? !isOver && <FastForward /> : <Commentary />}
          <WatchControls isSkipped={isSkipped} onSkip={() => setSkipped(true)} />
          <Coaching className={styles.coaching} />
        </Panel>
        <Panel className={styles.figures}>
          <Comparison label="Live figures" figures={LIVE_FIGURES} />
        </Panel>
      </footer>
      <Suspense>{isOver && !isReplaying && <BoxScore outcome={status} />}</Suspense>
    </main>
  );
}
