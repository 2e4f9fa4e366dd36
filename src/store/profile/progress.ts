// What a list of voyages has earned.
import { FEATS, SHIP_UNLOCKS } from '../../content/feat-content';
import { RANKS } from '../../content/rule-content';
import { bestOf } from '../../kernel/lists';
import type { Goal, LoggedVoyage, News } from './format';

/** Each of a player's first few voyages opens a ship. */
const OPENING_VOYAGES = 3;

export interface Progress {
  /** Those that count, oldest first. */
  voyages: LoggedVoyage[];
  /** Any other ship is open. */
  lockedShips: Set<string>;
  /** The highest that is open, or 0. */
  rank: number;
  feats: Set<string>;
  /** By feat, the furthest that any voyage got. */
  bestAt: Map<string, number>;
  /** In the order that they were last met. */
  events: Set<string>;
  enemies: Set<string>;
  augments: Set<string>;
  endings: Set<string>;
}

export function progressOf(logged: LoggedVoyage[]): Progress {
  const voyages = logged.filter(({ details }) => details?.news !== null);
  const details = voyages.flatMap((voyage) => voyage.details ?? []);
  const met = (kind: 'events' | 'enemies' | 'augments' | 'flags') => details.flatMap((known) => known.met[kind]);
  const tries = details.flatMap((known) => known.feats);
  const feats = new Set(tries.filter(({ isEarned }) => isEarned).map(({ id }) => id));
  const flags = new Set(met('flags'));
  const opened = new Set(details.flatMap(({ news }) => news?.ships ?? []));
  const locked = SHIP_UNLOCKS.filter(
    ({ ship, feat, flag, voyages: needed = Infinity }) =>
      !(opened.has(ship) || (feat && feats.has(feat)) || (flag && flags.has(flag)) || voyages.length >= needed),
  );
  const hardWins = voyages.filter(({ outcome, difficulty }) => outcome === 'victory' && difficulty === 'hard');
  return {
    voyages,
    lockedShips: new Set(locked.map(({ ship }) => ship)),
    rank: Math.min(RANKS.length, Math.max(0, ...hardWins.map(({ rank }) => rank + 1))),
    feats,
    bestAt: new Map(tries.toSorted((a, b) => a.progress - b.progress).map(({ id, progress }) => [id, progress])),
    events: new Set([...new Set(met('events').toReversed())].toReversed()),
    enemies: new Set(met('enemies')),
    augments: new Set(met('augments')),
    endings: new Set(details.map(({ ending }) => ending)),
  };
}

/** What a voyage adds to the earlier ones. */
export function newsOf(voyage: LoggedVoyage, earlier: LoggedVoyage[]): News {
  const before = progressOf(earlier);
  const after = progressOf([...earlier, voyage]);
  const ships = [...before.lockedShips].filter((ship) => !after.lockedShips.has(ship));
  if (ships.length === 0 && after.voyages.length <= OPENING_VOYAGES) {
    // A feat has already opened the ship that was due, so the next comes early.
    const locked = SHIP_UNLOCKS.filter(({ ship }) => after.lockedShips.has(ship));
    const next = locked.find(({ voyages }) => voyages) ?? locked.find(({ feat }) => feat) ?? locked[0];
    if (next && after.lockedShips.delete(next.ship)) ships.push(next.ship);
  }
  return {
    ships,
    feats: [...after.feats].filter((feat) => !before.feats.has(feat)),
    rank: after.rank > before.rank ? after.rank : null,
    nearest: nearestGoal(after, voyage.ship),
  };
}

/** Among equals, a feat of the ship just flown comes first. */
function nearestGoal({ feats, bestAt, lockedShips, voyages, rank }: Progress, flown: string): Goal | null {
  const open = FEATS.filter(({ id, ship }) => !feats.has(id) && !lockedShips.has(ship));
  const goals: Goal[] = [
    ...open
      .toSorted((a, b) => Number(b.ship === flown) - Number(a.ship === flown))
      .map(({ id, goal }): Goal => ({ kind: 'feat', id, progress: Math.min(goal, bestAt.get(id) ?? 0), goal })),
    ...SHIP_UNLOCKS.filter(({ ship }) => lockedShips.has(ship)).map(({ ship, voyages: goal }): Goal => ({
      kind: 'ship',
      id: ship,
      progress: goal ? voyages.length : 0,
      goal: goal ?? 1,
    })),
    ...RANKS.slice(rank, rank + 1).map(({ id }): Goal => ({ kind: 'rank', id, progress: 0, goal: 1 })),
  ];
  return bestOf(goals, ({ progress, goal }) => progress / goal) ?? null;
}
