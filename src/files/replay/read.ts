import { InputError } from '../../content/input-error';
import type { JsonDocument } from '../../content/reader/document';
import type { Game } from '../../games/game';
import type { Timeline } from '../../games/replay/timeline';
import { type ReplayFile, replayFileSchema } from './format';
import { readTimeline, loadRecordedGame } from './game-record';

/** Made under today's rules, so it can be played again. */
export interface ExactReplay {
  file: ReplayFile;
  otherRules: null;
  timeline: Timeline;
}

/** Made under other rules, so only what it recorded can be shown. */
export interface ForeignReplay {
  file: ReplayFile;
  otherRules: string;
  game: Game | null;
}

export type Replay = ExactReplay | ForeignReplay;

export async function readReplay(document: JsonDocument): Promise<Replay> {
  const file = document.read(replayFileSchema, ['$schema', 'format', 'version']);
  const { game, otherRules } = await loadRecordedGame(file, document);
  if (otherRules !== null) return { file, otherRules, game };
  return { file, otherRules, timeline: readTimeline(document, file, game, ['checkpoints', 'events']) };
}

export function exactReplay(name: string, replay: Replay): ExactReplay {
  if (replay.otherRules === null) return replay;
  throw new InputError(
    `${name}: made under other rules (${replay.otherRules}), so it cannot be played again here. ` +
      'Open it in the browser to see what happened.',
  );
}
