import { Activity, useState } from 'react';
import type { Interlude } from '../../../../sims/voyage/view/summary';
import { useView } from '../../../../store/game/view';
import { useActions } from '../../../input/actions';
import { keepFocusFree } from '../../../input/keep-focus-free';
import { Button } from '../../../widgets/Button';
import styles from './BeaconScreen.module.css';
import { useVoyage } from '../connection';
import { Journal } from './Journal';
import { JumpBar } from '../map/JumpBar';
import { SmallMap } from '../map/SmallMap';
import { StarMap } from '../map/StarMap';
import { PerkOffer } from '../offers/PerkOffer';
import { Backdrop } from '../outside/Backdrop';
import { CrewRow } from '../outside/CrewRow';
import { Outside } from '../outside/Outside';
import { ScenePanel } from '../scenes/ScenePanel';
import { TopBar } from './TopBar';
import { useOpenDialog } from '../useOpenDialog';

/** The voyage between encounters: what the ship faces at this beacon, or the map when it is time to jump. */
export function BeaconScreen({ interlude }: { interlude: Interlude }) {
  const { map, scene, store, journal } = interlude;
  const hereId = useVoyage(({ summary }) => summary.beacon);
  const visit = useVoyage(({ summary }) => `${summary.sector}/${map.trail.length}`);
  const [course, setCourse] = useView('course', visit, [null, ...map.beacons.map(({ id }) => id)], null);
  const isFree = scene.kind === 'map';
  const { dialog, setDialog, isStoreNew } = useOpenDialog(visit, isFree && Boolean(store));

  const isTimeToJump = isFree && !isStoreNew && scene.onward.length === 0 && !scene.isFlagshipNear && !scene.isAdrift;
  const [showsMap, setShowsMap] = useView('map', `${visit} ${scene.kind}`, [true, false], isTimeToJump);
  // The ship is seen to jump in once, and not on coming back from a fight or the map.
  const [settledAt, setSettledAt] = useState(visit);
  function toggleMap(): void {
    setShowsMap(!showsMap);
    setSettledAt(visit);
  }
  useActions({ showMap: toggleMap });

  const here = map.beacons.find(({ id }) => id === hereId);
  if (!here) throw new Error('The ship is not on its map.');
  const chosen = map.beacons.find(({ id }) => id === course) ?? null;
  const hazards = useVoyage(({ setup }) => setup.hazards);
  const layout = { map, here, chosen, hazards };
  return (
    <main className={styles.screen} data-shows={showsMap ? 'map' : 'scene'} onMouseDownCapture={keepFocusFree}>
      <Backdrop layout={layout} isShown={!showsMap} />
      <TopBar interlude={interlude} dialog={dialog} onDialog={setDialog} className={styles.top} />
      <div className={styles.side}>
        {/* Put away while the map is looked at, it keeps a team or a stake that is half picked. */}
        <Activity mode={showsMap && !isFree ? 'hidden' : 'visible'}>
          <ScenePanel
            interlude={interlude}
            here={here}
            visit={visit}
            isBesideMap={showsMap}
            onStore={() => setDialog('store')}
            className={styles.words}
          />
        </Activity>
        {showsMap && (
          <Button variant={isFree ? 'plain' : 'go'} small={isFree} hint="showMap" onClick={toggleMap}>
            {isFree ? 'Look outside' : 'Back to the scene'}
          </Button>
        )}
        <div className={styles.aboard}>
          <CrewRow interlude={interlude} />
          <PerkOffer interlude={interlude} />
        </div>
        <Journal entries={journal} isShown={showsMap} className={styles.journal} />
      </div>
      {showsMap ? (
        <>
          <StarMap
            layout={layout}
            takesArrows={isFree && dialog === null}
            onChoose={({ id }) => setCourse(id)}
            className={styles.map}
          />
          <JumpBar key={visit} layout={layout} isFree={isFree} className={styles.jump} />
        </>
      ) : (
        <>
          <Outside key={visit} interlude={interlude} isArriving={visit !== settledAt} className={styles.outside} />
          <SmallMap layout={layout} onOpen={toggleMap} className={styles.smallMap} />
        </>
      )}
    </main>
  );
}
