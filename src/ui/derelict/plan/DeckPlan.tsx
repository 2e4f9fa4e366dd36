import { useRef, useState } from 'react';
import { Effects } from '../../kit/canvas/effects';
import type { Box } from '../../kit/canvas/geometry';
import type { PicturePainter } from '../../kit/canvas/Picture';
import { paintSpace } from '../../kit/canvas/space';
import { useBox } from '../../kit/canvas/use-box';
import { World } from '../../kit/canvas/World';
import { useExpedition } from '../connection';
import { Lens, useCamera } from './camera';
import { Deck } from './Deck';
import styles from './DeckPlan.module.css';
import { Figures } from './Figures';
import { RoomButtons } from './RoomButtons';
import { useNotices } from './use-notices';

const backdrop: PicturePainter = (pen, size) => paintSpace(pen, size, 'derelict');

/** Keeps the team in the cell that it is given, and draws the wreck and space behind the whole window. */
export function DeckPlan() {
  const ref = useRef<HTMLDivElement>(null);
  const frame = useBox(ref);
  return (
    <div ref={ref} className={styles.frame}>
      {frame && <Wreck frame={frame} />}
    </div>
  );
}

function Wreck({ frame }: { frame: Box }) {
  const summary = useExpedition((scene) => scene.summary);
  const [view, steering] = useCamera(frame, summary);
  const [lens] = useState(() => new Lens(view));
  const [effects] = useState(() => new Effects());
  useNotices(effects, lens);
  return (
    <>
      <World
        backdrop={backdrop}
        still={<Deck lens={lens} view={view} summary={summary} />}
        actors={<Figures lens={lens} summary={summary} />}
        effects={effects}
        ignoresPause
      />
      <RoomButtons view={view} steering={steering} summary={summary} />
    </>
  );
}
