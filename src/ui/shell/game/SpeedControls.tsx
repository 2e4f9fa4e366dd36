import { Menu, Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { setSpeed, togglePaused, useStore } from '../../../store/game/store';
import { useHints } from '../../input/hints';
import { Button } from '../../widgets/Button';
import { GameMenu } from '../menus/GameMenu';
import { Kbd } from '../../widgets/Kbd';
import { MuteButton } from '../menus/MuteButton';
import styles from './SpeedControls.module.css';
import { Tooltip } from '../../widgets/Tooltip';
import { useIsReplay } from './useIsReplay';
import { useIsUnderWay } from './useIsUnderWay';
import { useActions } from '../../input/actions';

interface SpeedControlsProps {
  /** Why the game paused itself, if it did. */
  pauseReason?: string | null;
  /** For a nested game whose speeds are not its parent's. */
  speeds?: readonly number[];
  /** A row under the buttons. */
  children?: ReactNode;
}

/** Pause, speed, sound and the menu, with their keys: what every real-time screen has along its top. */
export function SpeedControls({ pauseReason, speeds: ownSpeeds, children }: SpeedControlsProps) {
  const paused = useStore((store) => store.paused);
  const speed = useStore((store) => store.speed);
  const speeds = useStore(({ run }) => ownSpeeds ?? run?.game.speeds) ?? [];
  const isReplay = useIsReplay();
  const isUnderWay = useIsUnderWay();
  const [isMenuOpen, setMenuOpen] = useState(false);

  const openMenu = () => setMenuOpen(true);
  const shiftSpeed = (by: number) => setSpeed(speeds[speeds.indexOf(speed) + by] ?? speed);
  useActions({
    pause: togglePaused,
    cancel: openMenu,
    slower: () => shiftSpeed(-1),
    faster: () => shiftSpeed(1),
  });

  return (
    <div role="group" aria-label="Game controls" className={styles.controls}>
      {/* A replay's timeline has its own. */}
      {!isReplay && <Pace speeds={speeds} />}
      <MuteButton />
      <Tooltip title="Menu" hint="cancel">
        <Button variant="square" aria-label="Menu" className={styles.main} onClick={openMenu}>
          <Menu size={18} />
        </Button>
      </Tooltip>
      {children && <div className={styles.below}>{children}</div>}
      <p role="status" data-pause-sign className={styles.paused}>
        {paused && isUnderWay && !isReplay && (
          <>
            PAUSED {pauseReason && <span className={styles.reason}>{pauseReason}</span>} <Kbd action="pause" />
          </>
        )}
      </p>
      {isMenuOpen && <GameMenu onClose={() => setMenuOpen(false)} />}
    </div>
  );
}

export function PauseButton() {
  const paused = useStore((store) => store.paused);
  return (
    <Tooltip title={paused ? 'Resume' : 'Pause'} hint="pause" body="Orders can be given while paused.">
      <Button variant="square" aria-label="Pause" className={styles.main} pressed={paused} onClick={togglePaused}>
        {paused ? <Play size={18} /> : <Pause size={18} />}
      </Button>
    </Tooltip>
  );
}

function Pace({ speeds }: { speeds: readonly number[] }) {
  const speed = useStore((store) => store.speed);
  const { says } = useHints();
  return (
    <>
      <PauseButton />
      {speeds.map((choice) => (
        <Tooltip
          key={choice}
          title={`${choice}× speed`}
          body={`${says('slower', 'slows down.')} ${says('faster', 'speeds up.')}`}
        >
          <Button variant="square" pressed={choice === speed} onClick={() => setSpeed(choice)}>
            {choice}×
          </Button>
        </Tooltip>
      ))}
    </>
  );
}
