import { useCallback, useMemo, useRef, useState } from 'react';
import { STEPS_PER_SECOND } from '../../../../kernel/contract';
import type { MatchEvent } from '../../../../sims/hockey/schema';
import type { MatchSummary } from '../../../../sims/hockey/summary';
import type { Camera } from '../../../render/camera';
import { Drawing } from '../../../render/Drawing';
import type { PicturePainter } from '../../../render/Picture';
import { type Pen, posed } from '../../../render/pen/shapes';
import { paintSpace } from '../../../art/space';
import { useBox } from '../../../render/use-box';
import { World } from '../../../render/World';
import { gameSteps } from '../../../render/world-frame';
import { match, useSetup } from '../connection';
import { type Tape, useReplay } from '../replay';
import { paintArena, STANDS } from './arena';
import { cameraFor } from './camera';
import { effectsOf } from './event-effects';
import { Footage, type Moment } from './footage';
import { kitsOf } from './kits';
import { paintIntentions, paintZones } from './overlay';
import { paintPlay } from './play';
import styles from './Rink.module.css';

/** An event more steps old than this was skipped over, and is not shown. */
const STALE_STEPS = 60;

/** Fits the rink in the cell that it is given, and draws space behind the whole window. */
export function Rink({ overlay }: { overlay: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  const cell = useBox(ref);
  const camera = useMemo(() => cell && cameraFor(cell, STANDS), [cell]);
  return (
    <div ref={ref} className={styles.cell}>
      {camera && <Arena camera={camera} overlay={overlay} />}
    </div>
  );
}

function Arena({ camera, overlay }: { camera: Camera; overlay: boolean }) {
  const kits = kitsOf(useSetup());
  const tape = useReplay((replay) => replay.tape);
  const [live] = useState(() => new Footage());
  const shownReplay = useMemo(() => tape && { tape, footage: new Footage(), shown: -1 }, [tape]);

  function addEffects({ effects }: Footage, event: MatchEvent, summary: MatchSummary): void {
    effects.add(...effectsOf(event, { summary, camera, kits, random: effects.random }));
  }
  match.useEvents(({ t, event }) => {
    if (gameSteps() - t < STALE_STEPS) addEffects(live, event, match.current().summary);
  });

  const backdrop = useCallback<PicturePainter>(
    (pen, size) => {
      paintSpace(pen, size, 'rink');
      posed(pen, camera, () => paintArena(pen, kits));
    },
    [camera, kits],
  );
  const zones = useCallback((pen: Pen) => paintZones(pen, camera, kits), [camera, kits]);

  function paint(pen: Pen): void {
    const steps = gameSteps();
    const moment =
      (shownReplay && replayedMoment(shownReplay, addEffects)) ??
      live.momentAt(Math.floor(steps), steps % 1, match.current().summary);
    if (overlay) paintIntentions(pen, moment, camera, kits);
    paintPlay(pen, moment, camera, kits);
  }

  return (
    <World
      backdrop={backdrop}
      still={overlay && <Drawing paint={zones} />}
      actors={<Drawing paint={paint} />}
      effects={(shownReplay?.footage ?? live).effects}
    />
  );
}

interface ShownReplay {
  tape: Tape;
  footage: Footage;
  /** Where the playhead was when last painted. */
  shown: number;
}

/** A replay's effects keep the tape's time, since the game's stands still. */
function replayedMoment(
  shownReplay: ShownReplay,
  addEffects: (footage: Footage, event: MatchEvent, summary: MatchSummary) => void,
): Moment | null {
  const { tape, footage, shown } = shownReplay;
  const index = Math.floor(tape.playhead);
  footage.effects.advance(((tape.playhead - shown) * 1000) / STEPS_PER_SECOND);
  for (const { events, summary } of tape.frames.slice(Math.floor(shown) + 1, index + 1))
    for (const event of events) addEffects(footage, event, summary);
  shownReplay.shown = tape.playhead;
  const frame = tape.frames[index];
  return frame ? footage.momentAt(frame.t, tape.playhead - index, frame.summary) : null;
}
