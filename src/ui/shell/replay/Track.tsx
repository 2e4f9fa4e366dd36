import { memo, type PointerEvent, useRef, useState } from 'react';
import type { Mark, Playback } from '../../../games/replay/playback';
import { STEPS_PER_SECOND } from '../../../kernel/contract';
import { bestOf } from '../../../kernel/lists';
import { clamp } from '../../../kernel/vector';
import { seek, useViewer } from '../../../store/replay/viewer';
import { setPaused, useStore } from '../../../store/game/store';
import { clockAt } from '../game/clock';
import { windowBoxOf } from '../../theme/window-box';
import { shownMarks } from './controls';
import styles from './Track.module.css';

/** How near the pointer must be to a mark to be told what it is. */
const MARK_PIXELS = 6;
/** The thumb is moved in this many steps, so that the bar does not render every frame. */
const THUMB_PLACES = 1000;

export function Track({ playback, warning }: { playback: Playback; warning: string | null }) {
  const { length } = playback;
  const marks = shownMarks(playback);
  const seconds = useViewer(({ time }) => Math.floor(time / STEPS_PER_SECOND));
  const share = useViewer(({ time }) => Math.round((time / (length || 1)) * THUMB_PLACES) / THUMB_PLACES);
  const latest = useViewer(({ time }) => playback.marks.findLast((mark) => mark.time <= time));
  const [hovered, setHovered] = useState<Mark | null>(null);
  const scrub = useScrubbing();

  function pointedAt({ currentTarget, clientX }: PointerEvent) {
    const { x, width } = windowBoxOf(currentTarget);
    const time = clamp((clientX - x) / width, 0, 1) * length;
    const near = marks.filter((mark) => Math.abs(mark.time - time) <= (MARK_PIXELS / width) * length);
    setHovered(bestOf(near, (mark) => -Math.abs(mark.time - time)) ?? null);
    return time;
  }
  const told = hovered ?? latest;
  const clock = clockAt(seconds * STEPS_PER_SECOND);
  return (
    <div className={styles.timeline}>
      <p className={styles.caption}>
        <b>REPLAY</b>
        <span data-warning={warning !== null}>{warning ?? (told && `${clockAt(told.time)} ${told.words}`)}</span>
        <time>
          {clock} / {clockAt(length)}
        </time>
      </p>
      <div
        role="slider"
        tabIndex={0}
        aria-label="Timeline"
        aria-valuemin={0}
        aria-valuemax={Math.floor(length / STEPS_PER_SECOND)}
        aria-valuenow={seconds}
        aria-valuetext={[clock, latest?.words].filter(Boolean).join(', after: ')}
        className={styles.track}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          scrub.start(pointedAt(event));
        }}
        onPointerMove={(event) => scrub.move(pointedAt(event))}
        onLostPointerCapture={scrub.stop}
        onPointerLeave={() => setHovered(null)}
      >
        <div className={styles.played} style={{ width: `${share * 100}%` }} />
        <Marks marks={marks} length={length} />
        <div className={styles.thumb} style={{ left: `${share * 100}%` }} />
      </div>
    </div>
  );
}

const Marks = memo(({ marks, length }: { marks: Mark[]; length: number }) =>
  marks.map(({ time, tone, isMajor }, index) => (
    <i
      key={index}
      data-major={isMajor}
      className={styles.mark}
      style={{ left: `${(time / (length || 1)) * 100}%`, background: `var(--${tone})` }}
    />
  )),
);

/** The replay holds still under a drag, and goes on afterwards if it was playing. */
function useScrubbing() {
  const drag = useRef<{ wasPaused: boolean } | null>(null);
  return {
    start(time: number) {
      drag.current = { wasPaused: useStore.getState().paused };
      setPaused(true);
      seek(time);
    },
    move(time: number) {
      if (drag.current && Math.round(time) !== useViewer.getState().time) seek(time);
    },
    stop: () => {
      if (drag.current) setPaused(drag.current.wasPaused);
      drag.current = null;
    },
  };
}
