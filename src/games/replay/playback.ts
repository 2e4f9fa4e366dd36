// A game laid out for watching. Its clock counts sixtieths of a second at 1×, and so runs on while the game waits.
import { entriesOf, lengthOf } from '../../kernel/log';
import { copyRun, statusOf } from '../../kernel/run';
import type { GameRun } from '../game';
import { type Marking, markingOf } from './marks';
import { movesOf, type Timeline } from './timeline';

/** How long is left before a move, by the game's status. */
const WAITS = {
  realtime: { command: 0, step: 1 },
  turn: { command: 15, step: 45 },
  waiting: { command: 90, step: 90 },
};
/** And after a round, for its events to be shown. */
const SHOWING = { perEvent: 18, most: 330 };

export interface Mark extends Marking {
  time: number;
}

export interface Playback {
  length: number;
  /** Where the encounter that the game stopped in began, if it stopped in one. */
  opensAt: number;
  marks: Mark[];
  at(time: number): GameRun;
  /** From a run of this playback on to a later time, leaving the run as it is. Null if nothing happens by then. */
  onFrom(run: GameRun, time: number): GameRun | null;
}

/** Show it the run after every move of a timeline, and it makes the playback. */
export class PlaybackMaker {
  readonly #timeline: Timeline;
  /** When each move has been made, from the timeline's first. */
  readonly #times: number[] = [];
  readonly #marks: Mark[] = [];
  #nextTime = 0;
  #eventsSeen = 0;
  #isRoundNext = false;
  #encounterTime = 0;
  #isInEncounter = false;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  see(run: GameRun): void {
    const time = this.#nextTime;
    const events = entriesOf(run.events, this.#eventsSeen);
    this.#times.push(time);
    this.#eventsSeen = lengthOf(run.events);
    for (const { event } of events) {
      const marking = markingOf(event);
      if (marking) this.#marks.push({ ...marking, time });
      if (event.kind === 'encounter_started') this.#encounterTime = time;
    }
    this.#isInEncounter = Boolean(run.game.simulation.inner?.(run.state));

    const status = statusOf(run);
    const move = this.#timeline.commandDue(run) ? 'command' : 'step';
    if (this.#isRoundNext) this.#nextTime += Math.min(SHOWING.most, SHOWING.perEvent * events.length);
    this.#nextTime += WAITS[status === 'realtime' || status === 'turn' ? status : 'waiting'][move];
    this.#isRoundNext = status === 'turn' && move === 'step';
  }

  playback(): Playback {
    const [timeline, times] = [this.#timeline, this.#times];
    const movesBy = (time: number) => movesOf(timeline.first) + times.findLastIndex((made) => made <= time);
    return {
      length: times.at(-1) ?? 0,
      opensAt: this.#isInEncounter ? this.#encounterTime : 0,
      marks: this.#marks,
      at: (time) => timeline.atMove(movesBy(time)),
      onFrom(run, time) {
        const isDue = (from: GameRun) => (times[movesOf(from) - movesOf(timeline.first) + 1] ?? Infinity) <= time;
        if (!isDue(run)) return null;
        const next = copyRun(run);
        while (isDue(next)) timeline.move(next);
        return next;
      },
    };
  }
}
