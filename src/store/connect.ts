import { useEffect, useEffectEvent } from 'react';
import type { Message, Simulation, Status } from '../kernel/contract';
import { entriesOf, lengthOf } from '../kernel/log';
import { memoised } from '../kernel/memo';
import { isRefused, type LoggedEvent, refusalOf, type Run } from '../kernel/run';
import { sendCommand, useStore } from './store';

/** All that a screen may know of its game. */
export interface Scene<Setup, Summary> {
  setup: Setup;
  summary: Summary;
  status: Status;
}

/** A screen's typed way in to the store, for one simulation: it reads scenes and events, and sends commands. */
export function connect<Setup, State extends object, Command extends Message, Event extends Message, Summary>(
  simulation: Simulation<Setup, State, Command, Event, Summary>,
) {
  type OwnRun = Run<{ simulation: Simulation; setup: Setup }> & { state: State };

  const isOwn = (run: Run | null): run is OwnRun => run?.game.simulation === simulation;
  // A run of this simulation logs only its events and refusals.
  const isOwnEvent = (logged: LoggedEvent): logged is LoggedEvent<Event> => !isRefused(logged.event);
  const sceneOfState = memoised((setup: { readonly setup: Setup }) =>
    memoised((state: State) => ({
      setup: setup.setup,
      summary: simulation.summary(state, setup.setup),
      status: simulation.status(state),
    })),
  );

  // When another game takes over the store, selectors run once more before React unmounts the screen.
  let latest: Scene<Setup, Summary> | null = null;
  function sceneOf(run: Run | null): Scene<Setup, Summary> {
    if (isOwn(run)) latest = sceneOfState(run.game)(run.state);
    if (!latest) throw new Error('A screen was shown without its game.');
    return latest;
  }

  /** Hears each later event once, in order. Returns a function that stops it. */
  function onEvent(listener: (logged: LoggedEvent<Event>) => void): () => void {
    return useStore.subscribe(({ run, runNumber }, before) => {
      if (!isOwn(run) || runNumber !== before.runNumber || run.events === before.run?.events) return;
      for (const logged of entriesOf(run.events, lengthOf(before.run?.events ?? null))) {
        if (isOwnEvent(logged)) listener(logged);
      }
    });
  }

  return {
    /** For handlers and painters. */
    scene: () => sceneOf(useStore.getState().run),
    /** Select a primitive, or part of the setup, so that the component renders only when that changes. */
    useScene: <Value>(select: (scene: Scene<Setup, Summary>) => Value): Value =>
      useStore(({ run }) => select(sceneOf(run))),
    useEvents: (listener: (logged: LoggedEvent<Event>) => void): void => {
      const hear = useEffectEvent(listener);
      useEffect(() => onEvent((logged) => hear(logged)), []);
    },
    /** Up to `count` of the latest events, oldest first, for a screen that opens on a game under way. */
    recentEvents: (count: number): LoggedEvent<Event>[] => {
      const events = useStore.getState().run?.events ?? null;
      return entriesOf(events, lengthOf(events) - count).filter(isOwnEvent);
    },
    send: (command: Command): string | null => sendCommand(command),
    /** What `send` would answer, without sending. */
    refusal: (command: Command): string | null => {
      const { run } = useStore.getState();
      return run && refusalOf(run, command);
    },
  };
}
