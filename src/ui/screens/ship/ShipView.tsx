import { lazy, type ReactNode, Suspense } from 'react';
import { Nothing, optional } from '../../widgets/optional';
import { useActions } from '../../input/actions';
import { SpeedControls } from '../../shell/game/SpeedControls';
import { isPointer, useDevice } from '../../input/device';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { useCloseUp } from './hands/close-up';
import { useFight } from './connection';
import { Console } from './hud/Console';
import { CrewList } from './hud/crew/CrewList';
import { Forecast } from './forecast/Forecast';
import { HullPanel } from './hud/HullPanel';
import { clearSelection, useSelection } from './selection';
import styles from './ShipView.module.css';
import { useAutoPause } from './useAutoPause';
import { useFightSounds } from './useFightSounds';
import { ShipWorld } from './world/ShipWorld';
import { loadFullCombat } from './full-combat/load';
import { fullCombatPart } from './full-combat/loaded';

// The classic duel has none of these, and need not load them.
const JumpDrive = fullCombatPart((parts) => parts.JumpDrive);
const Notices = fullCombatPart((parts) => parts.Notices);
const Surrender = fullCombatPart((parts) => parts.Surrender);
const CloseUp = fullCombatPart((parts) => parts.CloseUp);
const Steering = fullCombatPart((parts) => parts.Steering);
const DuelSteering = optional(() => import('./hands/Steering'), Nothing);
const ScriptCues = optional(() => import('./hud/notices/ScriptCues'));
const FirstMet = optional(() => import('./first-met/FirstMet'), Nothing);

const FullFight = lazy(async () => {
  await loadFullCombat();
  return { default: Fight };
});

interface ShipViewProps {
  hasAdvice: boolean;
  /** What accepting a surrender brings, where there is more to it than the win. */
  surrenderTerms?: ReactNode;
}

/** A fight, without its ending, so that any game that holds one can show it. */
export function ShipView(props: ShipViewProps) {
  const isFullCombat = useFight(({ setup }) => setup.rules.aiming);
  return isFullCombat ? <FullFight {...props} /> : <Fight {...props} />;
}

function Fight({ hasAdvice, surrenderTerms }: ShipViewProps) {
  const hasScript = useFight(({ setup }) => setup.script !== undefined);
  const isFullCombat = useFight(({ setup }) => setup.rules.aiming);
  const closeUp = useCloseUp(({ side }) => side);
  useFightSounds();
  return (
    <main data-close-up={closeUp} className={styles.screen}>
      <header data-panel="top" className={styles.top}>
        <HullPanel side="player" />
        <Controls />
        <HullPanel side="enemy" />
      </header>
      <CrewList className={styles.crew} />
      <div className={styles.world}>
        <ShipWorld />
        {isFullCombat && <Notices />}
        <Suspense>{hasScript && <ScriptCues />}</Suspense>
        <Suspense>{hasAdvice && isFullCombat && <FirstMet />}</Suspense>
        <Forecast />
      </div>
      <Console hasAdvice={hasAdvice} className={styles.bottom} />
      <Hands isFullCombat={isFullCombat} />
      {isFullCombat && <Surrender terms={surrenderTerms} />}
    </main>
  );
}

/** What helps the device in use to choose a room. The duel loads it only once that is not a pointer. */
function Hands({ isFullCombat }: { isFullCombat: boolean }) {
  const device = useDevice();
  const isOn = useFight(({ status }) => status === 'realtime');
  if (useIsReplay() || !isOn) return null;
  if (isFullCombat) return device === 'touch' ? <CloseUp /> : <Steering />;
  return <Suspense>{!isPointer(device) && <DuelSteering />}</Suspense>;
}

function Controls() {
  const hasSelection = useSelection(({ selection }) => selection !== null);
  const { jumpDrive } = useFight(({ setup }) => setup.rules);
  const pauseReason = useAutoPause();
  useActions({ cancel: clearSelection }, { layer: 'aiming', isOn: hasSelection });
  return <SpeedControls pauseReason={pauseReason}>{jumpDrive && <JumpDrive />}</SpeedControls>;
}
