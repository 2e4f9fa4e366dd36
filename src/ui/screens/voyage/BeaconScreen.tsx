import type { Interlude } from '../../../sims/voyage/view/summary';
import { useView } from '../../../store/game/view';
import { keepFocusFree } from '../../input/keep-focus-free';
import styles from './BeaconScreen.module.css';
import { useVoyage } from './connection';
import { Journal } from './Journal';
import { JumpBar } from './JumpBar';
import { StarMap } from './map/StarMap';
import { ScenePanel } from './scenes/ScenePanel';
import { TopBar } from './TopBar';
import { useOpenDialog } from './useOpenDialog';
import { PerkOffer } from './offers/PerkOffer';

/** The voyage between encounters: the map, and whatever is happening at this beacon. */
export function BeaconScreen({ interlude }: { interlude: Interlude }) {
  const { map, scene, store, journal } = interlude;
  const hereId = useVoyage(({ summary }) => summary.beacon);
  const visit = useVoyage(({ summary }) => `${summary.sector}/${map.trail.length}`);
  const [course, setCourse] = useView('course', visit, [null, ...map.beacons.map(({ id }) => id)], null);
  const isFree = scene.kind === 'map';
  const [dialog, setDialog] = useOpenDialog(visit, isFree && Boolean(store));

  const here = map.beacons.find(({ id }) => id === hereId);
  if (!here) throw new Error('The ship is not on its map.');
  const chosen = map.beacons.find(({ id }) => id === course) ?? null;
  const hazards = useVoyage(({ setup }) => setup.hazards);
  const layout = { map, here, chosen, hazards };
  return (
    <main className={styles.screen} data-free={isFree} onMouseDownCapture={keepFocusFree}>
      <TopBar interlude={interlude} dialog={dialog} onDialog={setDialog} className={styles.top} />
      <div className={styles.side}>
        <ScenePanel interlude={interlude} here={here} visit={visit} onStore={() => setDialog('store')} />
        <PerkOffer interlude={interlude} />
        <Journal entries={journal} className={styles.journal} />
      </div>
      <StarMap
        layout={layout}
        takesArrows={isFree && dialog === null}
        onChoose={({ id }) => setCourse(id)}
        className={styles.map}
      />
      <JumpBar key={visit} layout={layout} isFree={isFree} className={styles.jump} />
    </main>
  );
}
