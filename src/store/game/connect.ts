import { useEffect, useEffectEvent } from 'react';
import type { InnerGame, Message, Simulation, Status } from '../../kernel/contract';
import { entriesOf, lengthOf } from '../../kernel/log';
import { isRefused, type LoggedEvent, refusalOf, type Run } from '../../kernel/run';
import { useHudStore } from './hud-store';
import { sendCommand, useStore } from './store';

/** All that a screen may know of its game. */
export interface CurrentGame<Setup, Summary> {
  setup: Setup;
  summary: Summary;
  status: Status;
}

/** A screen's typed way in to the store, for one simulation: it reads summaries and events, and sends commands. */
export function connect<Setup, State extends object, Command extends Message, Event extends Message, Summary>(
  simulation: Simulation<Setup, State, Command, Event, unknown>,
  /** What the screen reads: the simulation's summary, or something made from it. */
  summarise: (state: State, setup: Setup) => Summary,
) {
  type Own = { game?: string; setup: Setup; state: State };
  type Listener = (logged: LoggedEvent<Event>) => void;
  const isOwn = (found: Omit<InnerGame, 'game' | 'place'>): found is typeof found & Own =>
    found.simulation === simulation;

  /** This simulation's game: the run's own, or one nested in it. */
  function findGame(run: Run | null): Own | null {
    let found = run && { simulation: run.game.simulation, setup: run.game.setup, state: run.state };
    for (; found; found = found.simulation.inner?.(found.state) ?? null) if (isOwn(found)) return found;
    return null;
  }

  /** A fight's place is only its own within the wreck that holds it, so those of the games around it count too. */
  function placeOf(run: Run | null): string {
    let place = '';
    if (!run || run.game.simulation === simulation) return place;
    for (let inner = run.game.simulation.inner?.(run.state); inner; inner = inner.simulation.inner?.(inner.state)) {
      place += `/${inner.place}`;
      if (inner.simulation === simulation) break;
    }
    return place;
  }

  /** A nested game's events are those marked with its name. The outermost game's are all but the refusals. */
  function eventsOf({ game }: Own, logged: LoggedEvent[]): LoggedEvent<Event>[] {
    return logged.filter((entry): entry is LoggedEvent<Event> =>
      game ? 'game' in entry.event && entry.event.game === game : !isRefused(entry.event),
    );
  }

  // When another game takes over the store, selectors run once more before React unmounts the screen.
  let latest: { state: State; current: CurrentGame<Setup, Summary> } | null = null;
  function currentOf(run: Run | null): CurrentGame<Setup, Summary> {
    const own = findGame(run);
    if (own && own.state !== latest?.state) {
      const { state, setup } = own;
      latest = { state, current: { setup, summary: summarise(state, setup), status: simulation.status(state) } };
    }
    if (!latest) throw new Error('A screen was shown without its game.');
    return latest.current;
  }

  /** Hears each later event once, in order. Returns a function that stops it. */
  function onEvent(store: typeof useStore, listener: Listener): () => void {
    return store.subscribe(({ run, runNumber }, before) => {
      const own = findGame(run);
      if (!run || !own || runNumber !== before.runNumber || run.events === before.run?.events) return;
      for (const logged of eventsOf(own, entriesOf(run.events, lengthOf(before.run?.events ?? null)))) listener(logged);
    });
  }

  function useEvents(listener: Listener, store = useStore): void {
    const hear = useEffectEvent(listener);
    useEffect(() => onEvent(store, (logged) => hear(logged)), [store]);
  }

  const current = () => currentOf(useStore.getState().run);

  return {
    /** Tells this game from every other of the run, for `useView`. */
    usePlace: (): string => useStore(({ run }) => placeOf(run)),
    /** For handlers and painters. */
    current,
    /** Select a primitive, or part of the setup, so that the component renders only when that changes. */
    useGame: <Value>(select: (current: CurrentGame<Setup, Summary>) => Value): Value =>
      useStore(({ run }) => select(currentOf(run))),
    /** The same, but asked only a few times a second while the game runs. */
    useHud: <Value>(select: (current: CurrentGame<Setup, Summary>) => Value): Value =>
      useHudStore(() => select(current())),
    /** Give it `useHudStore` to hear them when the rest of the HUD changes. */
    useEvents,
    /** Up to `count` of the latest events, oldest first, for a screen that opens on a game under way. */
    recentEvents: (count: number, run: Run | null = useStore.getState().run): LoggedEvent<Event>[] => {
      const own = findGame(run);
      if (!run || !own) return [];
      const recent = entriesOf(run.events, lengthOf(run.events) - count);
      // A voyage nests one game after another, and the last one's events are no part of this one.
      const start = own.game ? recent.findLastIndex(({ event }) => event.kind === 'encounter_started') : -1;
      return eventsOf(own, recent.slice(start + 1));
    },
    /** The summary in some other run than the one being played, if it holds this game. */
    summaryIn: (run: Run): Summary | null => {
      const own = findGame(run);
      return own && summarise(own.state, own.setup);
    },
    send: (command: Command): string | null => sendCommand(command),
    /** What `send` would answer, without sending. */
    refusal: (command: Command): string | null => {
      const { run } = useStore.getState();
      return run && refusalOf(run, command);
    },
  };
}
