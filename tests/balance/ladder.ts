// What differs from one voyage to the next: events, ships, flagships and ranks.
import { EVENTS } from '../../src/content/event-content';
import { flagshipsWith } from '../../src/content/flagship-content';
import { RANKS } from '../../src/content/rule-content';
import { range } from '../../src/kernel/lists';
import { ratio, share } from './intervals';
import { winPercent } from './trials';
import { isWon } from './voyage';
import { careers, played, SHIPS, voyages } from './voyage-runs';

const HAILS = new Set(EVENTS.flatMap(({ id, where }) => (where === 'hostile' ? id : [])));
const MOST_POINTS_FROM_MEAN = 15;
/** Ten ships share these voyages, so there are more of them than for the other figures. */
const manyVoyages = async () => [...(await voyages('veteran')), ...(await careers(10)).flat()];

function repeatsIn(players, number) {
  const events = (past) => past[number - 1].seen.filter((id) => !HAILS.has(id));
  const isRepeat = (past, id) => past.slice(0, number - 1).some(({ seen }) => seen.includes(id));
  return ratio(
    players,
    (past) => events(past).filter((id) => isRepeat(past, id)).length,
    (past) => events(past).length,
  );
}

const fromMean = (key, id) => ({
  name: `points over the mean on normal, ${key} ${id}`,
  atLeast: -MOST_POINTS_FROM_MEAN,
  atMost: MOST_POINTS_FROM_MEAN,
  async measure() {
    const runs = await manyVoyages();
    const own = share(
      runs.filter((run) => run[key] === id),
      isWon,
    );
    return Object.fromEntries(Object.entries(own).map(([part, percent]) => [part, percent - winPercent(runs)]));
  },
});

const atRank = (rank) => voyages('veteran', { rank: String(rank) });
/** Ten ships and thirteen ranks come round together only after every pair has flown. */
const everyRank = (index) => ({ difficulty: 'hard', rank: String(index % (RANKS.length + 1)) });

const ROWS = [
  {
    name: 'events already seen in a fifth voyage, %',
    atMost: 20,
    measure: async () => repeatsIn(await careers(10), 5),
  },
  {
    name: 'events already seen in a tenth voyage, %',
    atMost: 60,
    measure: async () => repeatsIn(await careers(10), 10),
  },
  {
    name: 'events already seen in a fifth voyage with no history, %',
    atMost: 45,
    async measure() {
      const runs = await voyages('veteran');
      return repeatsIn(
        range(Math.floor(runs.length / 5)).map((player) => runs.slice(player * 5, player * 5 + 5)),
        5,
      );
    },
  },
  ...SHIPS.map((id) => fromMean('ship', id)),
  ...flagshipsWith([]).map(({ id }) => fromMean('flagship', id)),
  ...[1, 6, 12].map((rank) => ({
    name: `veteran wins at rank ${rank}, %`,
    measure: async () => share(await atRank(rank), isWon),
  })),
  {
    name: 'the least fall in wins from rank 1 to 6, from 6 to 12, and from 12 to none, points',
    atLeast: 0.1,
    async measure() {
      const [first, sixth, last] = [await atRank(1), await atRank(6), await atRank(12)].map(winPercent);
      return Math.min(first - sixth, sixth - last, last);
    },
  },
  {
    name: 'voyages that stalled, of all so far and more over every ship and rank',
    atMost: 0,
    async measure() {
      for (const pilot of ['random', 'rote', 'veteran']) await voyages(pilot, everyRank, 0.65);
      console.error(`  ${played.size} voyages`);
      return [...played.values()].filter(({ outcome }) => outcome === 'unfinished').length;
    },
  },
];

export const ladderBalance = ROWS.map((row) => ({ ...row, name: `ladder: ${row.name}` }));
