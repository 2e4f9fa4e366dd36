import { type ComponentType, lazy, Suspense, useEffect } from 'react';
import { useStore } from '../store/game/store';
import { useFocusRescue } from './input/useFocusRescue';
import { useIsUpright } from './shell/access/useIsUpright';
import styles from './App.module.css';
import { toggleMuted, wakeAudio } from './audio/synth';
import { CrashGuard } from './shell/crash/CrashGuard';
import { useFreshKeyNames } from './input/key-names';
import { Loading } from './shell/Loading';
import { Nothing, optional } from './widgets/optional';
import { Overlays } from './shell/menus/Overlays';
import { RefusalBubble } from './shell/game/refusal';
import { useDoubleClickGuard } from './input/useDoubleClickGuard';
import { useFileDrop } from './input/useFileDrop';
import { type Host, HostContext, useHold } from './widgets/host';
import { holdGame } from './shell/game/hold';
import { useIsReplay } from './shell/game/useIsReplay';
import { useActions } from './input/actions';
import { useKeyboard } from './input/keyboard';
import { loadSteering } from './input/focus/load';
import { useGamepad } from './input/useGamepad';
import { SaveTrouble } from './shell/saves/SaveTrouble';
import { Notice } from './shell/Notice';

const HelpDialog = optional(() => import('./screens/help/HelpDialog'));
const TitleScreen = lazy(() => import('./screens/title/TitleScreen'));
const ShipScreen = lazy(() => import('./screens/ship/ShipScreen'));
const SetupScreen = lazy(() => import('./screens/setup/SetupScreen'));
const BattleScreen = lazy(() => import('./screens/battle/BattleScreen'));
const BoardingSetup = lazy(() => import('./screens/battle/setup/BoardingSetup'));
const DerelictScreen = lazy(() => import('./screens/derelict/DerelictScreen'));
const HockeyScreen = lazy(() => import('./screens/hockey/HockeyScreen'));
const PrologueScreen = lazy(() => import('./screens/prologue/PrologueScreen'));
const HangarScreen = lazy(() => import('./screens/voyage/hangar/HangarScreen'));
const VoyageScreen = lazy(() => import('./screens/voyage/VoyageScreen'));
const PacksScreen = lazy(() => import('./screens/packs/PacksScreen'));
const BackupScreen = lazy(() => import('./screens/backup/BackupScreen'));
const LogbookScreen = lazy(() => import('./screens/logbook/LogbookScreen'));
const ReplayViewer = lazy(() => import('./shell/replay/ReplayViewer'));
const SaveAlerts = optional(() => import('./shell/saves/SaveAlerts'), SaveTrouble);
const TurnRequest = optional(() => import('./shell/access/TurnRequest'), Nothing);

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

const SETUP_SCREENS: Record<string, ComponentType> = {
  voyage: HangarScreen,
  boarding: BoardingSetup,
  packs: PacksScreen,
  backup: BackupScreen,
  logbook: LogbookScreen,
};

const HOST: Host = { isReadOnly: false, hold: holdGame, notify: (notice) => useStore.setState({ notice }) };
const REPLAY_HOST: Host = { ...HOST, isReadOnly: true };

const LOADING = <Loading />;

export function App() {
  const screen = useStore((store) => store.screen);
  const Setup = SETUP_SCREENS[useStore((store) => store.setup)] ?? SetupScreen;
  const isReplay = useIsReplay();
  const isUpright = useIsUpright();
  const hasNotice = useStore(({ notice }) => notice !== null);
  const hasSaveAlert = useStore(({ savePrompt, saveFailure }) => savePrompt !== null || saveFailure !== null);
  useKeyboard(wakeAudio);
  useGamepad();
  const isSteered = useStore(({ run }) => screen !== 'loading' && run?.game.recipe.scenario !== 'classic');
  useEffect(() => void (isSteered && loadSteering()), [isSteered]);
  useActions({ mute: toggleMuted });
  useDoubleClickGuard();
  useFileDrop();
  useFreshKeyNames();
  useFocusRescue();
  return (
    <CrashGuard>
      <HostContext value={isReplay ? REPLAY_HOST : HOST}>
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
        {screen !== 'title' && screen !== 'setup' && hasNotice && (
          <div className={styles.notice}>
            <Notice />
          </div>
        )}
        <Suspense>{hasSaveAlert && <SaveAlerts />}</Suspense>
        <Suspense>{isUpright && screen !== 'title' && <TurnRequest />}</Suspense>
        <Overlays HelpDialog={HelpDialog} />
        <RefusalBubble />
      </HostContext>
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
  useHold();
  return LOADING;
}
