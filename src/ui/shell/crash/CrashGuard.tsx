import { Component, type ReactNode, useEffect } from 'react';
import { reportCrash, useCrash } from '../../../store/game/crash';
import { saveNow } from '../../../store/saves/autosave';
import { useStore } from '../../../store/game/store';
import { CrashScreen } from './CrashScreen';

/** Shows a way out, in place of a blank or frozen page, when anything fails. */
export function CrashGuard({ children }: { children: ReactNode }) {
  const crash = useCrash((store) => store.crash);
  useEffect(() => {
    if (!crash) return;
    // A fight must not go on, and be lost and saved, where nobody can see it.
    // What was open may be what failed, and must not come back with the game.
    useStore.setState({ paused: true, view: {} });
    void saveNow();
  }, [crash]);
  return crash ? <CrashScreen crash={crash} /> : <Boundary>{children}</Boundary>;
}

/** Only a class can catch a screen that fails to load or to draw. */
class Boundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown) {
    reportCrash(error);
  }

  override render() {
    return this.state.hasFailed ? null : this.props.children;
  }
}
