import { type ComponentType, lazy, Suspense } from 'react';
import { useStore } from '../store/store';
import './access/large-screens.css';
import { useFocusRescue } from './access/useFocusRescue';
import { useIsUpright } from './access/useIsUpright';
import styles from './App.module.css';
import { toggleMuted } from './audio/synth';
import { CrashGuard } from './crash/CrashGuard';
import { useFreshKeyNames } from './kit/key-names';
import { Loading } from './kit/Loading';
import { Nothing, optional } from './kit/optional';
import { Overlays } from './kit/Overlays';
import { RefusalBubble } from './kit/refusal';
import { useDoubleClickGuard } from './kit/useDoubleClickGuard';
import { useFileDrop } from './kit/useFileDrop';
import { useHeldGame } from './kit/useHeldGame';
import { useIsReplay } from './kit/useIsReplay';
import { useKeys } from './kit/useKeys';
import { SaveTrouble } from './saves/SaveTrouble';
import { Notice } from './title/Notice';

const TitleScreen = lazy(() => import('./title/TitleScreen'));
const ShipScreen = lazy(() => import('./ship/ShipScreen'));
const SetupScreen = lazy(() => import('./ship/setup/SetupScreen'));
const BattleScreen = lazy(() => import('./battle/BattleScreen'));
const DerelictScreen = lazy(() => import('./derelict/DerelictScreen'));
const HockeyScreen = lazy(() => import('./hockey/HockeyScreen'));
const PrologueScreen = lazy(() => import('./prologue/PrologueScreen'));
const HangarScreen = lazy(() => import('./voyage/hangar/HangarScreen'));
const VoyageScreen = lazy(() => import('./voyage/VoyageScreen'));
const PacksScreen = lazy(() => import('./packs/PacksScreen'));
const BackupScreen = lazy(() => import('./backup/BackupScreen'));
const ReplayViewer = lazy(() => import('./replay/ReplayViewer'));
const SaveAlerts = optional(() => import('./saves/SaveAlerts'), SaveTrouble);
const TurnRequest = optional(() => import('./access/TurnRequest'), Nothing);

/** By scenario id. A screen's code loads when it is first played. */
const GAME_SCREENS: Record<string, ComponentType> = {
  classic: ShipScreen,
  skirmish: ShipScreen,
  boarding: BattleScreen,
  derelict: DerelictScreen,
  hockey: HockeyScreen,
  tutorial: PrologueScreen,
  onmaa: PrologueScreen,
  voyage: VoyageScreen,
};

const SETUP_SCREENS: Record<string, ComponentType> = { voyage: HangarScreen, packs: PacksScreen, backup: BackupScreen };

const LOADING = <Loading />;

export function App() {
  const screen = useStore((store) => store.screen);
  const Setup = SETUP_SCREENS[useStore((store) => store.setup)] ?? SetupScreen;
  const isReplay = useIsReplay();
  const isUpright = useIsUpright();
  const hasNotice = useStore(({ notice }) => notice !== null);
  const hasSaveAlert = useStore(({ savePrompt, saveFailure }) => savePrompt !== null || saveFailure !== null);
  useKeys({ mute: toggleMuted });
  useDoubleClickGuard();
  useFileDrop();
  useFreshKeyNames();
  useFocusRescue();
  return (
    <CrashGuard>
      {screen === 'title' && (
        <Suspense fallback={LOADING}>
          <TitleScreen />
        </Suspense>
      )}
      {screen === 'setup' && (
        <Suspense fallback={LOADING}>
          <Setup />
        </Suspense>
      )}
      {screen === 'loading' && LOADING}
      {screen === 'game' && !isReplay && <GameScreen />}
      {screen === 'game' && isReplay && (
        <Suspense fallback={<AwaitingScreen />}>
          <ReplayViewer>
            <GameScreen />
          </ReplayViewer>
        </Suspense>
      )}
      {screen !== 'title' && hasNotice && (
        <div className={styles.notice}>
          <Notice />
        </div>
      )}
      <Suspense>{hasSaveAlert && <SaveAlerts />}</Suspense>
      <Suspense>{isUpright && screen !== 'title' && <TurnRequest />}</Suspense>
      <Overlays />
      <RefusalBubble />
    </CrashGuard>
  );
}

function GameScreen() {
  const scenario = useStore(({ run }) => run?.game.recipe.scenario ?? '');
  const runNumber = useStore((store) => store.runNumber);
  const Screen = GAME_SCREENS[scenario];
  if (!Screen) throw new Error(`The scenario "${scenario}" has no screen.`);
  return (
    <Suspense key={runNumber} fallback={<AwaitingScreen />}>
      <Screen />
    </Suspense>
  );
}

/** Nothing happens in a game before the player can see it. */
function AwaitingScreen() {
  useHeldGame();
  return LOADING;
}
