// The address bar decides what is on screen, so Back, Forward and a typed link all take the same road.
import { InputError } from '../content/input-error';
import type { Recipe } from '../games/game';
import { readChoice } from '../games/options';
import type { LiveRun } from './advance';
import { linkTo, openLink } from './link';
import { beginRun, type Store, useStore } from './store';

/** The scenarios that have a set-up screen. */
const SETUPS = ['skirmish'];

/** The query string that the store's run was opened from. */
let runAddress: string | null = null;
/** Rises with every move, so that a game which finishes loading too late is dropped. */
let visit = 0;

/** Shows what the address asks for, now and whenever it changes. Returns a function that stops. */
export function startNavigation(): () => void {
  const follow = () => void followAddress();
  follow();
  window.addEventListener('popstate', follow);
  return () => window.removeEventListener('popstate', follow);
}

/** Starts a new game. */
export function launch(recipe: Recipe, seed?: string): Promise<void> {
  runAddress = null;
  return goTo(linkTo(recipe, seed));
}

export function hasSetup(scenario: string): boolean {
  return SETUPS.includes(scenario);
}

/** Shows the screen on which a game's options are picked. */
export function openSetup(scenario: string): Promise<void> {
  return goTo(`?${new URLSearchParams({ setup: scenario }).toString()}`);
}

export function leaveToTitle(): Promise<void> {
  return goTo('');
}

/** Returns to the game that was left, paused. */
export function continueRun(): Promise<void> {
  return goTo(runAddress ?? '');
}

/** Shows a game that came from a file. Its address only names the file, so it lasts as long as the page does. */
export function showFileRun(fileName: string, run: LiveRun, paused: boolean): void {
  visit++;
  runAddress = `?${new URLSearchParams({ file: fileName }).toString()}`;
  setAddress(runAddress);
  beginRun(run, { keepsSeed: false, paused, speed: 1 });
}

function goTo(search: string): Promise<void> {
  setAddress(search);
  return followAddress();
}

function setAddress(search: string): void {
  // One game replacing another is not a new screen: Back should still lead to the one before.
  const isSameScreen = screenAt(search) === screenAt(location.search);
  history[isSameScreen ? 'replaceState' : 'pushState'](null, '', location.pathname + search);
}

function screenAt(search: string): Store['screen'] {
  if (search === '') return 'title';
  return new URLSearchParams(search).has('setup') ? 'setup' : 'game';
}

async function followAddress(): Promise<void> {
  const thisVisit = ++visit;
  const { search } = location;
  if (search === '') return useStore.setState({ screen: 'title', paused: true });
  if (search === runAddress && useStore.getState().run)
    return useStore.setState({ screen: 'game', paused: true, notice: null });

  try {
    const query = new URLSearchParams(search);
    if (query.has('file')) throw new InputError('its game came from a file. Open the file again to play it.');
    const setup = query.get('setup');
    if (setup !== null) {
      readChoice('set-up', setup, SETUPS);
      return useStore.setState({ screen: 'setup', paused: true, notice: null });
    }
    useStore.setState({ screen: 'loading' });
    const opened = await openLink(search);
    if (thisVisit !== visit) return;
    if (!opened) return useStore.setState({ screen: 'title' });
    runAddress = search;
    beginRun(opened.run, {
      keepsSeed: opened.keepsSeed,
      paused: opened.paused || document.hidden,
      speed: opened.speed,
    });
  } catch (error) {
    if (thisVisit !== visit) return;
    history.replaceState(null, '', location.pathname);
    useStore.setState({ screen: 'title', notice: explain(error) });
  }
}

function explain(error: unknown): string {
  if (error instanceof InputError) return `That link did not open: ${error.message}`;
  return `The game did not load (${error instanceof Error ? error.message : 'no reason given'}). Reload the page to try again.`;
}
