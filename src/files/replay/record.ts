import { InputError } from '../../content/input-error';
import type { GameRun } from '../../games/game';
import { ReplayMismatch, movesOf, type Timeline, timelineOf } from '../../games/replay/timeline';
import { copyState } from '../../kernel/copy';
import { entriesOf, lengthOf } from '../../kernel/log';
import { hashRun, statusOf, summaryOf } from '../../kernel/run';
import { clamp } from '../../kernel/vector';
import { playHashOfRun } from '../play-hash';
import { carriedSetupOf } from '../rules-stamp';
import { GAME_FILE_VERSION, REPLAY_FORMAT } from '../save-text';
import { type Checkpoint, commandsHash, type ReplayFile } from './format';
import { gameRecordOf } from './game-record';

const NO_REPLAY = 'this game has no replay: it came from a save whose commands do not lead to it.';

const MOST_CHECKPOINTS = 40;
/** A game with a large state gets fewer. */
const CHECKPOINT_BYTES = 4_000_000;
const FEWEST_REALTIME_MOVES_APART = 300;

/** Plays a run again from its beginning, yielding after every move, and returns the text of its replay file. */
export function* recording(run: GameRun): Generator<void, string> {
  const timeline = timelineOf(run);
  const count = clamp(CHECKPOINT_BYTES / JSON.stringify(run.state).length, 1, MOST_CHECKPOINTS);
  const spacing = (timeline.lastMove - movesOf(timeline.first)) / count;
  const checkpoints: Checkpoint[] = [];
  let [last, checkedAt] = [timeline.first, -Infinity];
  for (last of playingAgain(timeline, run)) {
    const apart = Math.max(spacing, statusOf(last) === 'realtime' ? FEWEST_REALTIME_MOVES_APART : 1);
    if (movesOf(last) - checkedAt >= apart || movesOf(last) === timeline.lastMove) {
      checkpoints.push(checkpointOf(last, timeline, checkpoints.at(-1)));
      checkedAt = movesOf(last);
    }
    yield;
  }
  const events = entriesOf(last.events).map(({ t, event }) => ({ t, ...event }));
  return textOf({ ...gameRecordOf(run), ...carriedSetupOf(run.game), checkpoints, events });
}

export function replayText(run: GameRun): string {
  const work = recording(run);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The moves of a run's own timeline. Those of an edited save may not lead back to it. */
export function playingAgain(timeline: Timeline, run: GameRun): Generator<GameRun> {
  return playingTo(timeline, (last) => playHashOfRun(last) === playHashOfRun(run), NO_REPLAY);
}

/** A timeline's moves, which must lead to the end that is expected. */
export function* playingTo(
  timeline: Timeline,
  isEnd: (last: GameRun) => boolean,
  complaint: string,
): Generator<GameRun> {
  let last = timeline.first;
  try {
    for (last of timeline.play()) yield last;
  } catch (error) {
    if (!(error instanceof ReplayMismatch)) throw error;
  }
  if (movesOf(last) < timeline.lastMove || !isEnd(last)) throw new InputError(complaint);
}

function checkpointOf(run: GameRun, timeline: Timeline, previous: Checkpoint | undefined): Checkpoint {
  const commands = lengthOf(run.commands) - lengthOf(timeline.first.commands);
  return {
    t: run.t,
    commands,
    events: lengthOf(run.events),
    commandsHash: commandsHash(timeline.commands.slice(previous?.commands, commands), run.game.commandSchema),
    hash: hashRun(run),
    headline: run.game.headline(summaryOf(run)),
    state: copyState(run.state),
    random: { ...run.random },
  };
}

/** A line for each command, checkpoint and event, so that the file can be read, and an error's line means something. */
function textOf({ commands, checkpoints, events, ...head }: ReplayFile): string {
  const lists = Object.entries({ commands, checkpoints, events }).map(
    ([key, list]) => `"${key}":[\n${list.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`,
  );
  const header = { format: REPLAY_FORMAT, version: GAME_FILE_VERSION, ...head };
  return `${JSON.stringify(header).slice(0, -1)},\n${lists.join(',\n')}}\n`;
}
