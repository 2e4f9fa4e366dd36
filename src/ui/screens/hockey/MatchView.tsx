import { Layers } from 'lucide-react';
import { Suspense } from 'react';
import { isOutcome } from '../../../kernel/contract';
import { MATCH_SPEEDS } from '../../../sims/hockey/schema';
import { setSpeed, useStore } from '../../../store/game/store';
import { useActions } from '../../input/actions';
import { Kbd } from '../../widgets/Kbd';
import { keepFocusFree } from '../../input/keep-focus-free';
import { optional } from '../../widgets/optional';
import { OrderButton } from '../../shell/game/OrderButton';
import { Panel } from '../../widgets/Panel';
import { SpeedControls } from '../../shell/game/SpeedControls';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { useSwitch } from '../../shell/game/useSwitch';
import { Broadcast } from './hud/Broadcast';
import { Call } from './hud/Call';
import { FormTags } from './hud/FormTags';
import { Coaching } from './hud/Coaching';
import { Commentary, SkipNotice } from './hud/Commentary';
import { Comparison, LIVE_FIGURES } from './hud/Comparison';
import { match, useMatch } from './connection';
import styles from './MatchView.module.css';
import { useReplay } from './replay';
import { Rink } from './rink/Rink';
import { Scoreboard } from './hud/Scoreboard';
import { useFinalHorn } from './sounds';
import { Venue } from './hud/Venue';
import { WatchControls } from './hud/WatchControls';
import { useWatching, type Watching } from './watching';

const BoxScore = optional(() => import('./BoxScore'));

interface MatchViewProps {
  /** For a match inside a voyage: the box score's one button calls it. */
  onFinished?: () => void;
  /** How it starts. The player can change it. */
  watch?: Watching;
}

export function MatchView({ onFinished, watch = 'whole' }: MatchViewProps) {
  const isNested = onFinished !== undefined;
  const canCoach = useMatch(({ setup }) => !isNested || setup.coached !== undefined);
  const status = useMatch((scene) => scene.status);
  const isReplaying = useReplay(({ isShowing }) => isShowing);
  const isReplay = useIsReplay();
  const overlay = useSwitch('overlay', match.usePlace());
  const [watching, setWatching] = useWatching(watch);
  const isSkipped = watching === 'skip';
  const isOver = isOutcome(status);
  useFinalHorn(isOver);
  useActions({ nextSpeed }, { isOn: !isReplay });

  function toggleOverlay(): null {
    overlay.toggle();
    return null;
  }
  return (
    <main className={styles.screen} onMouseDownCapture={keepFocusFree}>
      <header data-panel="controls" className={styles.top}>
        <Venue canPickTeams={!isNested && !isReplay} />
        <Scoreboard />
        <div className={styles.controls}>
          {!isReplay && <Kbd action="nextSpeed" />}
          <SpeedControls speeds={MATCH_SPEEDS} />
          <OrderButton
            name="Overlay"
            help="Shows the zones, where each skater is steering, and the passing lanes."
            action="overlay"
            inReplay="works"
            variant="square"
            pressed={overlay.isOn}
            className={styles.overlay}
            give={toggleOverlay}
          >
            <Layers size={18} />
          </OrderButton>
        </div>
      </header>
      <div className={styles.ice}>
        <Rink overlay={overlay.isOn} />
        {!isSkipped && <Broadcast isHighlights={watching === 'highlights' && !isOver} />}
        {!isOver && <FormTags />}
        {!isSkipped && !isReplaying && !isReplay && <Call />}
      </div>
      <footer className={styles.bottom} inert={isOver} data-over={isOver}>
        <Panel className={styles.desk}>
          {isSkipped ? !isOver && <SkipNotice /> : <Commentary />}
          <WatchControls watching={watching} onChange={setWatching} />
          {canCoach && !isReplay && <Coaching className={styles.coaching} />}
        </Panel>
        <Panel className={styles.figures}>
          <Comparison label="Live figures" figures={LIVE_FIGURES} />
        </Panel>
      </footer>
      <Suspense>{isOver && !isReplaying && <BoxScore onFinished={onFinished} />}</Suspense>
    </main>
  );
}

/** Round and round, as a gamepad has one button to spare for it. */
function nextSpeed(): void {
  const { speed } = useStore.getState();
  setSpeed(MATCH_SPEEDS.find((faster) => faster > speed) ?? Math.min(...MATCH_SPEEDS));
}
