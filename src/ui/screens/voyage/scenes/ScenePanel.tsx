import { useEffect, useRef } from 'react';
import type { BeaconView, Interlude } from '../../../../sims/voyage/view/summary';
import { Face } from '../../../art/faces/Face';
import { PALETTE } from '../../../theme/palette';
import { tint } from '../../../theme/tint';
import { useVoyage } from '../connection';
import { Muster } from '../offers/Muster';
import { speakerOf } from '../outside/speaker';
import { Station } from '../station/Station';
import { AtBeacon } from './AtBeacon';
import { AT_THIS_BEACON, captionOf } from './caption';
import { Report, Reward } from './Report';
import styles from './Scene.module.css';
import { EventScene } from './EventScene';

interface PanelProps {
  interlude: Interlude;
  here: BeaconView;
  onStore: () => void;
}

interface ScenePanelProps extends PanelProps {
  visit: string;
  /** It is a plain panel there, and otherwise a band across the picture. */
  isBesideMap: boolean;
  className?: string;
}

export function ScenePanel({ visit, isBesideMap, className = '', ...props }: ScenePanelProps) {
  const { scene, subject } = props.interlude;
  const setup = useVoyage((game) => game.setup);
  const panel = useRef<HTMLElement>(null);
  const sceneKey = `${visit} ${scene.kind} ${'text' in scene ? scene.text : ''}`;
  // From here Enter goes to the new scene and Tab to its first button, whatever was pressed last.
  useEffect(() => panel.current?.focus({ preventScroll: true }), [sceneKey, isBesideMap]);
  const [caption, tone] = isBesideMap ? AT_THIS_BEACON : captionOf(subject, setup);
  const speaker = isBesideMap ? null : speakerOf(subject, setup);
  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label="At this beacon"
      data-panel="scene"
      data-scene={scene.kind}
      data-beside-map={isBesideMap}
      className={`${styles.panel} ${className}`}
    >
      <p aria-hidden className={styles.caption} style={tint(PALETTE[tone])}>
        {caption}
      </p>
      {speaker && (
        <figure className={styles.speaker} style={tint(PALETTE[tone])}>
          <div>
            <Face {...speaker.person} size="fill" />
          </div>
          <figcaption>{speaker.name}</figcaption>
        </figure>
      )}
      <Scene key={sceneKey} {...props} />
    </section>
  );
}

function Scene({ interlude: { scene, map, store }, here, onStore }: PanelProps) {
  switch (scene.kind) {
    case 'map':
      return <AtBeacon scene={scene} map={map} here={here} onStore={store ? onStore : undefined} />;
    case 'story':
      return <EventScene scene={scene} />;
    case 'report':
      return <Report scene={scene} />;
    case 'reward':
      return <Reward scene={scene} />;
    case 'muster':
      return <Muster scene={scene} />;
    case 'station':
      return <Station scene={scene} />;
  }
}
