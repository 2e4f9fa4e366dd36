import { SpeedControls } from '../kit/SpeedControls';
import { AutoPauseSettings } from './AutoPauseSettings';
import { useFight } from './connection';
import { Console } from './Console';
import { CrewList } from './CrewList';
import { FightEnd } from './FightEnd';
import { HullPanel } from './HullPanel';
import { JumpDrive } from './JumpDrive';
import { Notices } from './Notices';
import { clearSelection, useSelection } from './selection';
import styles from './ShipScreen.module.css';
import { Surrender } from './Surrender';
import { useAutoPause } from './useAutoPause';
import { useFightSounds } from './useFightSounds';
import { ShipWorld } from './world/ShipWorld';

export default function ShipScreen() {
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
        <Notices className={styles.notices} />
      </div>
      <Console className={styles.bottom} />
      <Surrender />
      <FightEnd />
    </main>
  );
}

function Controls() {
  const hasSelection = useSelection(({ selection }) => selection !== null);
  const { crewWork, jumpDrive } = useFight(({ setup }) => setup.rules);
  const pauseReason = useAutoPause();
  return (
    <SpeedControls
      onCancel={hasSelection ? clearSelection : undefined}
      pauseReason={pauseReason}
      settings={crewWork && <AutoPauseSettings />}
    >
      {jumpDrive && <JumpDrive />}
    </SpeedControls>
  );
}
