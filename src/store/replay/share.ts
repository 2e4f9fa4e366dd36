// What the player can do with the game on screen, or with the whole of the replay that is being watched.
import { fragmentFor, type LinkKind } from '../../files/replay/link';
import { recording } from '../../files/replay/record';
import type { GameRun } from '../../games/game';
import { download } from '../download';
import { useStore } from '../game/store';
import { watchRun } from './open';
import { inSlices } from './slices';
import { useViewer } from './viewer';

/** Browsers take more, but mail and chat cut it off. */
const MOST_LINK_CHARACTERS = 8000;

export function watchReplay(): Promise<void> {
  return watchRun(sharedRun());
}

export async function exportReplay(): Promise<void> {
  const run = sharedRun();
  const recorded = await inSlices(recording(run));
  if (recorded) download(`${run.game.recipe.scenario}-replay`, [recorded.result]);
}

/** Null if it would be too long. */
export async function linkFor(kind: LinkKind): Promise<string | null> {
  const link = location.origin + location.pathname + (await fragmentFor(kind, sharedRun()));
  return link.length > MOST_LINK_CHARACTERS ? null : link;
}

function sharedRun(): GameRun {
  const { run, viewing } = useStore.getState();
  const { playback, foreign } = useViewer.getState();
  if (viewing && foreign) throw new Error('this replay is from other rules. Pass on its file.');
  if (viewing && playback) return playback.at(playback.length);
  if (!run) throw new Error('no game is being played.');
  return run;
}
