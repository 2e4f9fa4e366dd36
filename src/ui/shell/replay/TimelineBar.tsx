import { ArrowLeft, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Playback } from '../../../games/replay/playback';
import { leaveViewer, READ_ONLY, takeOver, togglePlaying, useViewer } from '../../../store/replay/viewer';
import { useStore } from '../../../store/game/store';
import { useDevices } from '../../input/device';
import { useHints } from '../../input/hints';
import { Button } from '../../widgets/Button';
import { showRefusal } from '../game/refusal';
import { Tooltip } from '../../widgets/Tooltip';
import { useIsUnderWay } from '../game/useIsUnderWay';
import { cycleSpeed, seekMark, useViewerActions } from './controls';
import { LogButton } from './RecordedLog';
import styles from './ReplayViewer.module.css';
import { Track } from './Track';

const NUDGE_MS = 2200;

export function TimelineBar({ playback }: { playback: Playback }) {
  const paused = useStore((store) => store.paused);
  const speed = useStore((store) => store.speed);
  const foreign = useViewer((viewer) => viewer.foreign);
  const isUnderWay = useIsUnderWay();
  const isNudged = useNudge();
  const warning = isNudged ? READ_ONLY : foreign && 'Other rules: stills only';
  const { device, nameOf } = useHints();
  const buttonName = useDevices((devices) => devices.buttonName);
  const fixedName = (action: 'previousEvent' | 'nextEvent', key: string) =>
    device === 'gamepad' ? buttonName?.(action) : device === 'touch' ? undefined : key;
  useViewerActions();
  return (
    <section aria-label="Replay" className={styles.bar}>
      <Control name="Leave the replay" onClick={leaveViewer}>
        <ArrowLeft size={18} />
      </Control>
      <Control name="Previous event" keys={fixedName('previousEvent', 'Page Up')} onClick={() => seekMark(-1)}>
        <SkipBack size={16} />
      </Control>
      <Control name={paused ? 'Play the replay' : 'Pause the replay'} keys={nameOf('pause')} onClick={togglePlaying}>
        {paused ? <Play size={18} /> : <Pause size={18} />}
      </Control>
      <Control name="Next event" keys={fixedName('nextEvent', 'Page Down')} onClick={() => seekMark(1)}>
        <SkipForward size={16} />
      </Control>
      <Control
        name={`Replay speed ${speed}×`}
        keys={[nameOf('slower'), nameOf('faster')].filter(Boolean).join(' and ')}
        onClick={cycleSpeed}
      >
        {speed}×
      </Control>
      <Track playback={playback} warning={warning} />
      {foreign && <LogButton replay={foreign} />}
      <Tooltip
        title="Take over"
        body={isUnderWay ? 'Play on as a new game. It replaces nothing.' : 'Go back a little.'}
      >
        <Button
          data-repeats
          variant={isUnderWay ? 'go' : 'plain'}
          aria-disabled={!isUnderWay}
          data-idle={!isUnderWay}
          className={styles.takeOver}
          onClick={({ currentTarget }) =>
            isUnderWay ? takeOver() : showRefusal('The game is over here. Go back a little.', currentTarget)
          }
        >
          Take over from here
        </Button>
      </Tooltip>
    </section>
  );
}

interface ControlProps {
  name: string;
  keys?: string;
  onClick: () => void;
  children: ReactNode;
}

function Control({ name, keys, onClick, children }: ControlProps) {
  return (
    <Tooltip title={name} body={keys}>
      <Button data-repeats variant="square" aria-label={name} onClick={onClick}>
        {children}
      </Button>
    </Tooltip>
  );
}

/** True for a moment after the player has tried to give an order. */
function useNudge(): boolean {
  const refusals = useViewer((viewer) => viewer.refusals);
  const [answered, setAnswered] = useState(0);
  useEffect(() => {
    const timer = setTimeout(setAnswered, NUDGE_MS, refusals);
    return () => clearTimeout(timer);
  }, [refusals]);
  return refusals > answered;
}
