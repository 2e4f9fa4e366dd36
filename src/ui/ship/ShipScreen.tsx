import { SpeedControls } from '../kit/SpeedControls';
import { useIsUnderWay } from '../kit/useIsUnderWay';
import { Advice } from './Advice';
import { CrewList } from './CrewList';
import { FightEnd } from './FightEnd';
import { FightLog } from './FightLog';
import { HullPanel } from './HullPanel';
import { PowerPanel } from './PowerPanel';
import { clearSelection, useSelection } from './selection';
import styles from './ShipScreen.module.css';
import { useFightSounds } from './useFightSounds';
import { WeaponRack } from './WeaponRack';
import { ShipWorld } from './world/ShipWorld';

export default function ShipScreen() {
  const isUnderWay = useIsUnderWay();
  useFightSounds();
  return (
    <main className={styles.screen}>
      <header className={styles.top}>
        <HullPanel side="player" />
        <Controls />
        <HullPanel side="enemy" />
      </header>
      <CrewList className={styles.crew} />
      <div className={styles.world}>
        <ShipWorld />
      </div>
      <footer data-over={!isUnderWay} className={styles.bottom}>
        <PowerPanel className={styles.power} />
        <Advice className={styles.advice} />
        <WeaponRack className={styles.weapons} />
        <FightLog className={styles.log} />
      </footer>
      <FightEnd />
    </main>
  );
}

function Controls() {
  const hasSelection = useSelection(({ crew }) => crew !== null);
  return <SpeedControls onCancel={hasSelection ? clearSelection : undefined} />;
}
