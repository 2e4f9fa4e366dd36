import { Component, type ReactNode } from 'react';
import { setPaused } from '../../store/store';
import { Button } from './Button';
import { Splash } from './Splash';

/** Shows a way out, in place of a blank page, when a screen fails to load or to draw. */
export class CrashGuard extends Component<{ children: ReactNode }, { failure: string | null }> {
  override state = { failure: null };

  static getDerivedStateFromError(error: unknown) {
    return { failure: error instanceof Error ? error.message : 'No reason was given.' };
  }

  /** A fight must not go on, and be lost and saved, where nobody can see it. */
  override componentDidCatch() {
    setPaused(true);
  }

  override render() {
    if (this.state.failure === null) return this.props.children;
    return (
      <Splash>
        <p role="alert">The game has stopped. {this.state.failure}</p>
        <Button variant="go" onClick={() => location.reload()}>
          Reload
        </Button>
        <Button onClick={() => location.assign(location.pathname)}>Title screen</Button>
      </Splash>
    );
  }
}
