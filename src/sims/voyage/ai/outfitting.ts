// What the veteran does on the ship screen.
import { bestOf } from '../../../kernel/lists';
import { wearing } from '../../crew/inventory';
import { meritOf } from '../../derelict/loot';
import type { SystemId } from '../../ship/systems/list';
import { MOST } from '../limits';
import type { Build } from '../../ship/schema';
import { type Mount, type OwnCommand, SECTORS_IN_A_VOYAGE } from '../schema';
import type { Interlude, RefitView, VoyageSummary } from '../view/summary';
import { barsIn, bestBay, bestRack, drawOf, droneMerit, dronesAboard, volleyMerit, weaponsAboard } from './armament';
import { lacksSystemFor } from './shopping';
import { isWithout } from '../../ship/state/quirks';

/** Each is a number of bars to reach, in order. */
const PLAN: [SystemId | 'reactor', number][] = [
  ['shields', 4],
  ['reactor', 12],
  ['weapons', 6],
  ['reactor', 14],
  ['shields', 6],
  ['reactor', 16],
  ['teleporter', 2],
  ['engines', 5],
  ['cloak', 2],
  ['artillery', 2],
  ['reactor', 18],
  ['weapons', 8],
  ['doors', 2],
  ['reactor', 20],
  ['shields', 8],
  ['reactor', 23],
  ['engines', 7],
  ['reactor', 25],
];
/** What comes before that on a ship that was built to do without something. */
const FIRST = {
  withoutShields: [
    ['engines', 7],
    ['reactor', 14],
    ['cloak', 2],
    ['weapons', 8],
    ['reactor', 17],
    ['engines', 8],
    ['pilot', 3],
    ['cloak', 3],
    ['reactor', 21],
  ],
  withoutWeapons: [
    ['drones', 6],
    ['reactor', 14],
    ['hacking', 2],
    ['shields', 6],
    ['reactor', 17],
    ['hacking', 3],
  ],
  withFewMounts: [
    ['artillery', 3],
    ['reactor', 14],
    ['shields', 6],
    ['reactor', 16],
    ['artillery', 4],
  ],
} satisfies Record<string, typeof PLAN>;
/** Kept for the next store: for repairs and fuel, and for a weapon or a system. */
const RESERVE = { supplies: 15, weapon: 55, system: 100 };

export function outfit(summary: VoyageSummary, interlude: Interlude, favours: Build | null): OwnCommand | null {
  const { refit } = interlude;
  return (
    remount('weapon', refit.spec.weapons, bestRack(weaponsAboard(refit), favours, barsIn(refit, 'weapons')), refit) ??
    remount('drone', refit.spec.drones, bestBay(dronesAboard(refit), barsIn(refit, 'drones')), refit) ??
    issueGear(interlude) ??
    buyBar(summary, interlude, favours)
  );
}

function planFor(refit: RefitView): typeof PLAN {
  const { spec } = refit;
  const lacks = (system: SystemId) => barsIn(refit, system) === 0;
  const first = [
    ...(lacks('shields') ? FIRST.withoutShields : []),
    ...(lacks('weapons') ? FIRST.withoutWeapons : []),
    ...(spec.quirk?.mounts ? FIRST.withFewMounts : []),
  ];
  return [...first, ...PLAN].filter(([id]) => id !== 'engines' || !isWithout(spec, 'evasion'));
}

function isOutgunned(sector: number, refit: RefitView): boolean {
  return volleyMerit(bestRack(weaponsAboard(refit), null), null) + droneMerit(refit.spec.drones) < 2.5 + 0.7 * sector;
}

function remount(mount: Mount, mounted: { id: string }[], best: { id: string }[], refit: RefitView): OwnCommand | null {
  const { cargo, racks } = refit;
  const unwanted = mounted.findIndex((spec) => !best.includes(spec));
  const wanted = best.find((spec) => !mounted.includes(spec));
  if (wanted) {
    const stowed = cargo.findIndex(({ kind, spec }) => kind === mount && spec.id === wanted.id);
    return { kind: 'mount', cargo: stowed, slot: unwanted >= 0 ? unwanted : mounted.length };
  }
  return unwanted >= 0 && racks[mount].draw > racks[mount].bars && cargo.length < MOST.cargo
    ? { kind: 'stow', mount, slot: unwanted }
    : null;
}

function issueGear({ crew, refit }: Interlude): OwnCommand | null {
  for (const item of refit.locker) {
    const gainOf = ({ sheet }: Interlude['crew'][number]) =>
      item.slot === 'consumable' ? MOST.carried - sheet.items.length : meritOf(wearing(sheet, item)) - meritOf(sheet);
    const taker = bestOf(crew, gainOf);
    if (taker && gainOf(taker) > 0) return { kind: 'issue_item', crew: taker.sheet.id, item: item.id };
  }
  return null;
}

function buyBar(
  { scrap, sector, hull, maxHull }: VoyageSummary,
  { refit, map, scene }: Interlude,
  favours: Build | null,
): OwnCommand | null {
  const isStoreAhead = map.beacons.some(
    ({ kind, isVisited, jumpsToFleet }) => kind === 'store' && !isVisited && jumpsToFleet > 1,
  );
  const isLastChance =
    sector === SECTORS_IN_A_VOYAGE && (!isStoreAhead || (scene.kind === 'map' && scene.isFlagshipNear));
  const forGear = lacksSystemFor(favours, refit) ? RESERVE.system : isOutgunned(sector, refit) ? RESERVE.weapon : 0;
  const reserve = isLastChance ? 0 : RESERVE.supplies + 2 * (maxHull - hull) + (isStoreAhead ? forGear : 0);
  const needed: typeof PLAN = [
    ['weapons', drawOf(bestRack(weaponsAboard(refit), favours))],
    ['drones', drawOf(bestBay(dronesAboard(refit)))],
  ];
  const upgradeOf = (id: SystemId | 'reactor') =>
    id === 'reactor' ? refit.reactor : refit.systems.find((system) => system.id === id);
  const [system] =
    [...PLAN.slice(0, 2), ...needed, ...planFor(refit)].find(([id, bars]) => (upgradeOf(id)?.bars ?? bars) < bars) ??
    [];
  const price = system && upgradeOf(system)?.price;
  return price && price + reserve <= scrap ? { kind: 'upgrade', system } : null;
}
