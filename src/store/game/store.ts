import { create } from 'zustand';
import { passive } from '../../games/bots';
import { freshSeed, play } from '../../games/play';
import { type Message, stepsIn } from '../../kernel/contract';
import { copyRun, send, startRun } from '../../kernel/run';
import { advance, type LiveRun, liveRun } from './advance';
import { reportCrash } from './crash';
import type { SavePrompt } from '../saves/prompt';
import type { Slot } from '../saves/slots';

export type ViewValue = string | number | boolean | null;

/** How a game is being shown. It goes wherever the game is put aside or saved. */
export type Presentation = Pick<Store, 'speed' | 'view'>;

/** What the store needs of the replay viewer, whose code is loaded only when there is a replay to show. */
export interface Viewing {
  /** The game that was being played. The slot is still its own. */
  aside: Pick<Store, 'run'> & Presentation;
  tick(elapsedMs: number): void;
  rewind(): void;
  /** Answers an order. */
  refuse(): string;
}

export interface Store {
  /** The game being played. It stays here while the title screen is up, so that leaving loses nothing. */
  run: LiveRun | null;
  /** Where the run is saved. Null once this tab has no more claim to it. */
  slot: Slot | null;
  /** Rises with every new run. Screens are keyed by it, which resets whatever they hold. */
  runNumber: number;
  /** The link gave the seed, so a restart keeps it. */
  keepsSeed: boolean;
  screen: 'title' | 'setup' | 'loading' | 'game';
  /** The scenario whose set-up screen is, or was last, up. */
  setup: string;
  paused: boolean;
  /** The game waits while its screen shows something again. Unlike a pause, the player cannot lift it. */
  isHeld: boolean;
  speed: number;
  /** What the screens have open or switched on, by name. They reach it through `view.ts`. */
  view: Record<string, { place: string; value: ViewValue }>;
  /** For the title screen: why a link did not open. */
  notice: string | null;
  savePrompt: SavePrompt | null;
  /** Why the last autosave failed, if it did. */
  saveFailure: string | null;
  /** Given while the run is a replay's, which takes no orders and is never saved. */
  viewing: Viewing | null;
  /** How far through a replay the loading screen has played, while it does. */
  loadedPercent: number | null;
}

export const useStore = create<Store>(() => ({
  run: null,
  slot: null,
  runNumber: 0,
  keepsSeed: false,
  screen: 'title',
  setup: 'skirmish',
  paused: false,
  isHeld: false,
  speed: 1,
  view: {},
  notice: null,
  savePrompt: null,
  saveFailure: null,
  viewing: null,
  loadedPercent: null,
}));

export function beginRun(
  run: LiveRun,
  how: Partial<Pick<Store, 'slot' | 'keepsSeed' | 'paused' | 'speed' | 'view' | 'viewing'>> = {},
): void {
  useStore.setState(({ runNumber }) => ({
    run,
    runNumber: runNumber + 1,
    screen: 'game',
    paused: false,
    notice: null,
    view: {},
    viewing: null,
    ...how,
  }));
}

/** Puts back the game that a replay set aside. */
export function stopViewing(): void {
  const { viewing, runNumber } = useStore.getState();
  if (viewing) useStore.setState({ ...viewing.aside, viewing: null, runNumber: runNumber + 1, screen: 'loading' });
}

export function restart(): void {
  const { run, keepsSeed, viewing } = useStore.getState();
  if (viewing) viewing.rewind();
  else if (run) beginRun(liveRun(startRun(run.game.today ?? run.game, keepsSeed ? run.seed : freshSeed()), run.bot));
}

/** Works paused or not. Returns the reason if the command is refused. */
export function sendCommand(command: Message): string | null {
  const { run, viewing } = useStore.getState();
  if (viewing) return viewing.refuse();
  if (!run) return 'No game is being played.';
  const next = copyRun(run);
  try {
    const reason = send(next, command);
    useStore.setState({ run: next });
    return reason;
  } catch (error) {
    reportCrash(error, command);
    throw error;
  }
}

/** Plays one round of a turn-based game. */
export function endRound(): void {
  playOn(1);
}

/** Plays up to this many steps at once. Whatever the player has not decided is left to the link's bot, or to nobody. */
export function playOn(steps: number): void {
  const { run, viewing } = useStore.getState();
  if (viewing) return void viewing.refuse();
  if (!run) return;
  const next = copyRun(run);
  play(next, { bot: run.bot ?? passive, until: run.t + steps });
  useStore.setState({ run: next });
}

/** Moves a real-time game on by this many steps, paused or not. It stops where the game would wait for the player. */
export function fastForward(steps: number): void {
  const { run, viewing } = useStore.getState();
  if (run && !viewing) useStore.setState({ run: advance(run, 100, steps / stepsIn(0.1)) });
}

export function tick(elapsedMs: number): void {
  const { run, screen, paused, isHeld, speed, viewing } = useStore.getState();
  if (!run || screen !== 'game' || paused || isHeld) return;
  if (viewing) return viewing.tick(elapsedMs);
  const next = advance(run, elapsedMs, speed);
  if (next !== run) useStore.setState({ run: next });
}

export function setPaused(paused: boolean): void {
  useStore.setState({ paused });
}

export function togglePaused(): void {
  useStore.setState(({ paused }) => ({ paused: !paused }));
}

export function setSpeed(speed: number): void {
  useStore.setState({ speed });
}
