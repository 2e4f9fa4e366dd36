import type { ReactNode } from 'react';
import { useViewer } from '../../../store/replay/viewer';
import { LogPage } from './RecordedLog';
import styles from './ReplayViewer.module.css';
import { TimelineBar } from './TimelineBar';

/** The game's own screen, with the timeline along the bottom. */
export default function ReplayViewer({ children }: { children: ReactNode }) {
  const playback = useViewer((viewer) => viewer.playback);
  const foreign = useViewer((viewer) => viewer.foreign);
  if (!playback) return foreign && <LogPage replay={foreign} />;
  return (
    <div className={styles.viewer}>
      <div className={styles.game}>{children}</div>
      <TimelineBar playback={playback} />
    </div>
  );
}
