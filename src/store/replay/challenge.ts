import { InputError } from '../../content/input-error';
import { readFragment } from '../../files/replay/link';
import { loadRecordedGame } from '../../files/replay/game-record';
import { resultWords } from '../../files/replay/words';
import type { GameRun } from '../../games/game';
import { startRun, statusOf } from '../../kernel/run';
import type { OpenedLink } from '../navigation/link';
import { liveRun } from '../game/advance';

/** The game that a challenge sets, on its seed. It goes on from `saved`, if given. */
export async function openChallenge(fragment: string, saved: GameRun | null): Promise<OpenedLink> {
  const { record, document } = await readFragment(fragment);
  const { game, otherRules } = await loadRecordedGame(record, document);
  if (!game) throw new InputError(`it was made under other rules (${otherRules}).`);
  const run = saved ?? startRun(game, record.seed);
  const result = resultWords(record);
  return {
    run: liveRun(run),
    keepsSeed: true,
    paused: statusOf(run) === 'realtime',
    speed: 1,
    challenge:
      otherRules === null
        ? `A challenge. To beat: ${result}.`
        : `A challenge made under other rules (${otherRules}), so this is not the same game. Theirs was: ${result}.`,
  };
}
