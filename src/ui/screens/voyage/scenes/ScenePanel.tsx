import { useEffect, useRef } from 'react';
import type { BeaconView, Interlude } from '../../../../sims/voyage/view/summary';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { Muster } from '../offers/Muster';
import { Station } from '../station/Station';
import { AtBeacon } from './AtBeacon';
import { Report, Reward } from './Report';
import styles from './Scene.module.css';
import { EventScene } from './EventScene';

interface PanelProps {
  interlude: Interlude;
  here: BeaconView;
  onStore: () => void;
}

export function ScenePanel({ visit, ...props }: PanelProps & { visit: string }) {
  const { scene } = props.interlude;
  const panel = useRef<HTMLElement>(null);
  const sceneKey = `${visit} ${scene.kind} ${'text' in scene ? scene.text : ''}`;
  // From here Enter goes to the new scene and Tab to its first button, whatever was pressed last.
  useEffect(() => panel.current?.focus({ preventScroll: true }), [sceneKey]);
  return (
    <Panel ref={panel} tabIndex={-1} aria-label="At this beacon" data-scene={scene.kind} className={styles.panel}>
      <p aria-hidden className={`${text.caption} ${styles.caption}`}>
        At this beacon
      </p>
      <Scene key={sceneKey} {...props} />
    </Panel>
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
