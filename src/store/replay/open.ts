// The ways in to the viewer: the game in this tab, a file, and a link.
import { InputError } from '../../content/input-error';
import { readFragment } from '../../files/replay/link';
import type { Replay } from '../../files/replay/read';
import { playingAgain, playingTo } from '../../files/replay/record';
import { isResult, readTimeline, loadRecordedGame } from '../../files/replay/game-record';
import { stillsOf } from '../../files/replay/stills';
import { verifying } from '../../files/replay/verify';
import { resultWords } from '../../files/replay/words';
import type { GameRun } from '../../games/game';
import { PlaybackMaker } from '../../games/replay/playback';
import { movesOf, type Timeline, timelineOf } from '../../games/replay/timeline';
import { beginVisit, fileAddress } from '../navigation/address';
import { useStore } from '../game/store';
import { inSlices } from './slices';
import { show } from './viewer';

export async function watchRun(run: GameRun): Promise<void> {
  const timeline = timelineOf(run);
  const played = await playThrough(timeline, playingAgain(timeline, run));
  if (!played) return;
  // The game's own address again, so that Back returns to the game, and so does a reload.
  history.pushState(useStore.getState().slot?.id ?? null, '');
  show({ playback: played.playback, foreign: null, leavesToTitle: false });
}

export async function watchFile(name: string, replay: Replay): Promise<void> {
  const foreign = replay.otherRules === null ? null : replay;
  let playback = foreign && stillsOf(foreign);
  if (replay.otherRules === null) {
    const played = await playThrough(replay.timeline, refusingAltered(name, verifying(replay)));
    if (!played) return;
    ({ playback } = played);
  }
  beginVisit();
  const isShowing = useStore.getState().viewing !== null;
  history[isShowing ? 'replaceState' : 'pushState'](null, '', location.pathname + fileAddress(name));
  show({ playback, foreign, leavesToTitle: isShowing });
}

export async function watchLink(fragment: string, isWanted: () => boolean): Promise<void> {
  const { record, document } = await readFragment(fragment);
  const { game, otherRules } = await loadRecordedGame(record, document);
  if (otherRules !== null) {
    throw new InputError(
      `it was made under other rules (${otherRules}), so it would not play out the same. ` +
        `It came to this: ${resultWords(record)}. Its replay file would show more.`,
    );
  }
  if (!isWanted()) return;
  const timeline = readTimeline(document, record, game);
  const altered = 'its commands do not lead to its result, so it has been altered.';
  const played = await playThrough(
    timeline,
    playingTo(timeline, (last) => isResult(last, record.result), altered),
    isWanted,
  );
  if (played) show({ playback: played.playback, foreign: null, leavesToTitle: true });
}

function* refusingAltered(name: string, checks: ReturnType<typeof verifying>): Generator<GameRun> {
  const difference = yield* checks;
  if (difference) throw new InputError(`${name} has been altered or damaged: ${difference.message}`);
}

/** Plays a timeline through once, behind the loading screen. Null if the player goes elsewhere meanwhile. */
async function playThrough(timeline: Timeline, moves: Generator<GameRun>, isWanted = beginVisit()) {
  const { screen } = useStore.getState();
  const maker = new PlaybackMaker(timeline);
  const see = (run: GameRun) => {
    maker.see(run);
    const loadedPercent = Math.floor((100 * movesOf(run)) / Math.max(1, timeline.lastMove));
    if (loadedPercent !== useStore.getState().loadedPercent) useStore.setState({ loadedPercent });
  };
  useStore.setState({ screen: 'loading' });
  try {
    const isDone = await inSlices(moves, { see, isWanted });
    return isDone && { playback: maker.playback() };
  } catch (error) {
    if (isWanted()) useStore.setState({ screen, paused: true });
    throw error;
  } finally {
    useStore.setState({ loadedPercent: null });
  }
}
