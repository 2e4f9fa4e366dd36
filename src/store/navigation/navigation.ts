// The address bar decides what is on screen, so Back, Forward and a typed link all take the same road.
import { InputError } from '../../content/input-error';
import type { GameRun, Recipe } from '../../games/game';
import { readChoice } from '../../games/options';
import { beginVisit, currentAddress, fallBackToTitle, setAddress } from './address';
import { linkTo, type OpenedLink, openLink } from './link';
import { isVoyageLink, ownSlotId, type Slot, slotIdFor, VOYAGE } from '../saves/slots';
import { beginRun, stopViewing, useStore } from '../game/store';
import { liveRun } from '../game/advance';

/** The scenarios that have a set-up screen, and the screens for packs, backups and the logbook. */
const SETUPS = ['skirmish', 'boarding', 'voyage', 'packs', 'backup', 'logbook'];

/** Shows what the address asks for, now and whenever it changes. Returns a function that stops. */
export function startNavigation(): () => void {
  const follow = () => void followAddress();
  follow();
  window.addEventListener('popstate', follow);
  return () => window.removeEventListener('popstate', follow);
}

/** Starts a new game, in place of the last of its kind. A voyage starts through `beginVoyage`, which asks first. */
export function launch(recipe: Recipe, seed?: string): Promise<void> {
  return launchAt(linkTo(recipe, seed), slotIdOfNew(recipe));
}

export function launchAt(search: string, slotId: string): Promise<void> {
  setAddress(search, slotId);
  return followAddress(true);
}

/** A quick game begun from a replay, a link or a file, as by Deeper or New match, replaces nothing, as they did not. */
function slotIdOfNew(recipe: Recipe): string {
  const { screen, run, slot, viewing } = useStore.getState();
  const isInUsualSlot = !viewing && run !== null && slot?.id === slotIdFor(run.game.recipe);
  return screen !== 'game' || isInUsualSlot || recipe.scenario === VOYAGE ? slotIdFor(recipe) : ownSlotId('link');
}

export function hasSetup(scenario: string): boolean {
  return SETUPS.includes(scenario);
}

/** Shows the screen on which a game's options are picked. */
export function openSetup(scenario: string): Promise<void> {
  return goTo(`?${new URLSearchParams({ setup: scenario }).toString()}`);
}

/** Returns to a game that was left or saved. */
export function continueGame({ id, address }: Slot): Promise<void> {
  return goTo(address, id);
}

function goTo(search: string, slotId: string | null = null): Promise<void> {
  setAddress(search, slotId);
  return followAddress();
}

async function followAddress(isNewGame = false): Promise<void> {
  const isLatest = beginVisit();
  const search = currentAddress();
  const slotId = slotInHistory();
  stopViewing();
  const { slot } = useStore.getState();
  useStore.setState({ savePrompt: null });
  if (search === '') return useStore.setState({ screen: 'title', paused: true });
  if (!isNewGame && slot?.id === slotId) {
    setAddress(slot.address, slot.id);
    return useStore.setState({ screen: 'game', paused: true, notice: null });
  }

  try {
    const setup = new URLSearchParams(search).get('setup');
    if (setup !== null) {
      readChoice('set-up', setup, SETUPS);
      return useStore.setState({ screen: 'setup', setup, paused: true, notice: null });
    }
    useStore.setState({ screen: 'loading' });
    if (search.startsWith('#replay')) return await (await import('../replay/open')).watchLink(search, isLatest);
    const retry = () => void goTo(search, slotId);
    const mayBeSaved = !isNewGame && (slotId !== null || isVoyageLink(search));
    const saved = mayBeSaved ? await (await import('../saves/resume')).findSave(slotId, search, retry) : null;
    if (!isLatest()) return;
    if (saved && 'kind' in saved) return fallBackToTitle({ savePrompt: saved });

    const target = saved?.slot ?? { id: slotId ?? ownSlotId('link'), address: search };
    const opened = await openAddress(target.address, saved?.run ?? null);
    if (!isLatest()) return;
    if (!opened) return useStore.setState({ screen: 'title' });
    setAddress(target.address, target.id);
    const { run, paused, challenge, ...how } = opened;
    // A game that the player comes back to waits for them, whether or not it had been worth saving.
    const waits = paused || document.hidden || saved !== null || (!isNewGame && slotId !== null);
    beginRun(run, { ...how, ...saved?.presentation, slot: { ...target, challenge }, paused: waits });
    if (challenge && !saved) useStore.setState({ notice: challenge });
  } catch (error) {
    if (isLatest()) fallBackToTitle({ notice: explain(error) });
  }
}

async function openAddress(search: string, saved: GameRun | null): Promise<OpenedLink | null> {
  if (search.startsWith('#challenge')) return (await import('../replay/challenge')).openChallenge(search, saved);
  if (!new URLSearchParams(search).has('file')) return openLink(search, saved);
  if (!saved) throw new InputError('its game came from a file. Open the file again to play it.');
  return { run: liveRun(saved), keepsSeed: false, paused: true, speed: 1 };
}

/** An entry in the history remembers its game's slot. That outlasts a reload, and does not travel with a link. */
function slotInHistory(): string | null {
  const state: unknown = history.state;
  return typeof state === 'string' ? state : null;
}

function explain(error: unknown): string {
  if (error instanceof InputError) return `That link did not open: ${error.message}`;
  return `The game did not load (${error instanceof Error ? error.message : 'no reason given'}). Reload the page to try again.`;
}
