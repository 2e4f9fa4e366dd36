// A round is played by the rules at once, and shown here a little at a time.
import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { LoggedEvent } from '../../../../kernel/run';
import type { BattleEvent } from '../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../sims/battle/summary';
import { onFrame, wake } from '../../../../store/game/frame-loop';
import { useStore } from '../../../../store/game/store';
import { battle } from '../connection';
import { fold } from './fold';
import { isWitnessed, openingOf } from './sightings';
import { RoundAnimation } from './round-animation';

/** A round that would take longer is played faster. */
const LONGEST_ROUND_MS = 6000;

interface Playback {
  /** The battle as far as the animation has got. */
  shown: BattleSummary;
  isPlaying: boolean;
  /** The id of the unit now acting. */
  actor: string | null;
}

export interface Playhead {
  animation: RoundAnimation;
  nowMs: number;
}

export type PlayedEvent = LoggedEvent<BattleEvent> & { skipped: boolean };

const AT_REST = { isPlaying: false, actor: null };
const EMPTY_FIELD: BattleSummary = {
  name: '',
  round: 0,
  map: [],
  rules: { alwaysHit: false },
  units: [],
  weather: 'clear',
  fires: [],
  placing: null,
  turnOrder: [],
  roundsToDraw: 0,
};

export const usePlayback = create<Playback>(() => ({ shown: EMPTY_FIELD, ...AT_REST }));
usePlayback.subscribe(wake);

const listeners = new Set<(played: PlayedEvent) => void>();
const witnessed = new WeakMap<BattleEvent, boolean>();
let playing: (Playhead & { beatsShown: number; ending: BattleSummary }) | null = null;
let arrived: LoggedEvent<BattleEvent>[] = [];
let isInstant = false;

/** For painters. Null between rounds. */
export function playhead(): Playhead | null {
  return playing;
}

/** Hears each event once, in the order of the log, as it is shown or skipped. */
export function usePlayedEvents(listener: (played: PlayedEvent) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const own = (played: PlayedEvent) => hear(played);
    listeners.add(own);
    return () => void listeners.delete(own);
  }, []);
}

/** What happened before the screen opened is judged by who is in sight now. */
export function wasWitnessed({ event }: LoggedEvent<BattleEvent>): boolean {
  return witnessed.get(event) ?? isWitnessed(event, battle.current().summary);
}

export function skipPlayback(): void {
  if (!playing) return;
  const { animation, beatsShown, ending } = playing;
  playing = null;
  usePlayback.setState({ shown: ending, ...AT_REST });
  for (const { logged } of animation.beats.slice(beatsShown)) tell(logged, true);
}

export function setInstantPlayback(on: boolean): void {
  isInstant = on;
  if (on) skipPlayback();
}

/** Called once, by the screen. */
export function usePlaybackDriver(): void {
  useLayoutEffect(() => {
    playing = null;
    arrived = [];
    usePlayback.setState({ shown: battle.current().summary, ...AT_REST });
  }, []);
  battle.useEvents((logged) => arrived.push(logged));
  // Subscribed after the line above, so that a round's events have all arrived by the time it is called.
  useEffect(() => {
    catchUp();
    return useStore.subscribe(({ run, runNumber }, before) => {
      if (run !== before.run && runNumber === before.runNumber) catchUp();
    });
  }, []);
  useEffect(() => onFrame((elapsedMs) => advance(elapsedMs * useStore.getState().speed)), []);
}

function catchUp(): void {
  const { summary } = battle.current();
  const all = arrived.splice(0);
  if (playing && all.length === 0) {
    playing.ending = summary;
    return;
  }
  skipPlayback();
  const { shown } = usePlayback.getState();
  const opening = openingOf(
    shown,
    all.map(({ event }) => event),
    summary,
  );
  for (const { event } of all) witnessed.set(event, isWitnessed(event, opening));
  const events = all.filter(wasWitnessed);
  if (isInstant || events.length === 0 || summary.round !== shown.round + 1) {
    usePlayback.setState({ shown: summary });
    for (const logged of events) tell(logged, true);
  } else {
    playing = { animation: new RoundAnimation(events, opening.units), nowMs: 0, beatsShown: 0, ending: summary };
    usePlayback.setState({ shown: opening, isPlaying: true });
  }
}

function advance(elapsedMs: number): void {
  const round = playing;
  if (!round) return;
  wake();
  const { beats, lengthMs } = round.animation;
  round.nowMs += elapsedMs * Math.max(1, lengthMs / LONGEST_ROUND_MS);
  for (const { logged, startMs, endMs } of beats.slice(round.beatsShown)) {
    if (startMs > round.nowMs || playing !== round) break;
    const actor = 'unit' in logged.event && logged.event.kind !== 'death' ? logged.event.unit : null;
    if (actor && actor !== usePlayback.getState().actor) usePlayback.setState({ actor });
    if (endMs > round.nowMs) break;
    round.beatsShown += 1;
    usePlayback.setState(({ shown }) => ({ shown: fold(shown, logged.event) }));
    tell(logged, false);
  }
  if (playing === round && round.nowMs >= lengthMs) skipPlayback();
}

function tell(logged: LoggedEvent<BattleEvent>, skipped: boolean): void {
  for (const listener of listeners) listener({ ...logged, skipped });
}
