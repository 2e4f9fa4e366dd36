import { useRef, useState } from 'react';
import { CameraGlide } from '../../../render/camera';
import { VisualEffects } from '../../../render/visual-effects';
import type { Box } from '../../../render/geometry';
import type { PicturePainter } from '../../../render/Picture';
import { paintSpace } from '../../../art/space';
import { useBox } from '../../../render/use-box';
import { World } from '../../../render/World';
import { useDerelict } from '../connection';
import { usePlanCamera } from './camera';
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
      {frame && <PlanWorld frame={frame} />}
    </div>
  );
}

function PlanWorld({ frame }: { frame: Box }) {
  const summary = useDerelict((scene) => scene.summary);
  const [camera, steering] = usePlanCamera(frame, summary);
  const [glide] = useState(() => new CameraGlide(camera));
  const [effects] = useState(() => new VisualEffects());
  useNotices(effects, glide);
  return (
    <>
      <World
        backdrop={backdrop}
        still={<Deck glide={glide} camera={camera} summary={summary} />}
        actors={<Figures glide={glide} summary={summary} />}
        effects={effects}
        ignoresPause
      />
      <RoomButtons camera={camera} steering={steering} summary={summary} />
    </>
  );
}
