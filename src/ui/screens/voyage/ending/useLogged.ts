import { useStore } from '../../../../store/game/store';
import { dailyLine } from '../../../../store/profile/daily-tries';
import type { News } from '../../../../store/profile/format';
import { useProfile, voyageId } from '../../../../store/profile/profile';
import { isFrom, isPlayersOwn } from '../../../../store/saves/slots';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import { useVoyage } from '../connection';

export interface Logged {
  news: News | null;
  /** Why it earned nothing, if it did not count. */
  note: string | null;
  /** The line to copy, if it was a day's first try. */
  daily: string | null;
}

export const NOT_LOGGED: Logged = { news: null, note: null, daily: null };

/** What the profile says of the voyage on screen. Nothing, until it has been saved. */
export function useLogged({ outcome, score }: EndingView): Logged {
  const { profile, trouble } = useProfile();
  const slot = useStore((store) => store.slot);
  const seed = useStore(({ run }) => run?.seed ?? '');
  const id = useVoyage(({ summary: { ship, difficulty, rank, sector } }) =>
    voyageId({ seed, ship: ship.name, difficulty, rank, sector, outcome, score }),
  );
  const news = profile.voyages.find((voyage) => voyage.id === id)?.details?.news;
  // A finished save from a file earns nothing new, but may be of a voyage that was flown here.
  const isFinishedFile = slot !== null && isFrom('ended', slot.id);
  if (slot && !isPlayersOwn(slot) && !(isFinishedFile && news)) {
    const why = isFinishedFile ? 'that was over when it was opened' : 'flown by a bot, or taken over from a replay,';
    return { ...NOT_LOGGED, note: `A voyage ${why} earns nothing.` };
  }
  const first = profile.dailies.find(({ result }) => result?.voyage === id);
  return {
    news: news ?? null,
    note: news === null ? 'This voyage has already counted, with another ending.' : trouble,
    daily: first?.result ? dailyLine(first, first.result) : null,
  };
}
