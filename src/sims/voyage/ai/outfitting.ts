// What the veteran does on the ship screen.
import { bestOf } from '../../../kernel/lists';
import { wearing } from '../../crew/inventory';
import { meritOf } from '../../derelict/loot';
import type { SystemId } from '../../ship/systems/list';
import { MOST } from '../limits';
import { type OwnCommand, SECTORS_IN_A_VOYAGE } from '../schema';
import type { Interlude, RefitView, VoyageSummary } from '../view/summary';
import { barsIn, bestRack, drawOf, volleyMerit, weaponsAboard } from './armament';

/** Each is a number of bars to reach, in order. */
const PLAN: [SystemId | 'reactor', number][] = [
  ['shields', 4],
  ['reactor', 12],
  ['weapons', 6],
  ['reactor', 14],
  ['shields', 6],
  ['reactor', 16],
  ['engines', 5],
  ['reactor', 18],
  ['weapons', 8],
  ['doors', 2],
  ['reactor', 20],
  ['shields', 8],
  ['reactor', 23],
  ['engines', 7],
  ['reactor', 25],
];
/** Kept for the next store: for repairs and fuel, and for a weapon if the guns are behind the sector. */
const RESERVE = { supplies: 15, weapon: 55 };

export function outfit(summary: VoyageSummary, interlude: Interlude): OwnCommand | null {
  return rearm(interlude.refit) ?? issueGear(interlude) ?? buyBar(summary, interlude);
}

function isOutgunned(sector: number, refit: RefitView): boolean {
  const drones = refit.spec.drones.filter(({ role }) => role === 'attack').length;
  return volleyMerit(bestRack(weaponsAboard(refit), 8)) + drones < 2.5 + 0.7 * sector;
}

function rearm(refit: RefitView): OwnCommand | null {
  const { spec, cargo } = refit;
  const aboard = weaponsAboard(refit);
  const best = bestRack(aboard, barsIn(refit, 'weapons'));
  const unwanted = spec.weapons.findIndex((weapon) => !best.includes(weapon));
  const wanted = best.find((weapon) => !spec.weapons.includes(weapon));
  if (wanted) {
    const stowed = cargo.findIndex((thing) => thing.kind === 'weapon' && thing.spec.id === wanted.id);
    return { kind: 'mount', cargo: stowed, slot: unwanted >= 0 ? unwanted : spec.weapons.length };
  }
  const isOverdrawn = drawOf(spec.weapons) > barsIn(refit, 'weapons');
  return isOverdrawn && cargo.length < MOST.cargo ? { kind: 'stow', mount: 'weapon', slot: unwanted } : null;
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

function buyBar({ scrap, sector, hull, maxHull }: VoyageSummary, { refit, map, scene }: Interlude): OwnCommand | null {
  const isStoreAhead = map.beacons.some(
    ({ kind, isVisited, jumpsToFleet }) => kind === 'store' && !isVisited && jumpsToFleet > 1,
  );
  const isLastChance =
    sector === SECTORS_IN_A_VOYAGE && (!isStoreAhead || (scene.kind === 'map' && scene.isFlagshipNear));
  const forWeapon = isStoreAhead && isOutgunned(sector, refit) ? RESERVE.weapon : 0;
  const reserve = isLastChance ? 0 : RESERVE.supplies + 2 * (maxHull - hull) + forWeapon;
  const needed: typeof PLAN = [['weapons', drawOf(bestRack(weaponsAboard(refit), 8))]];
  const upgradeOf = (id: SystemId | 'reactor') =>
    id === 'reactor' ? refit.reactor : refit.systems.find((system) => system.id === id);
  const [system] =
    [...PLAN.slice(0, 2), ...needed, ...PLAN].find(([id, bars]) => (upgradeOf(id)?.bars ?? bars) < bars) ?? [];
  const price = system && upgradeOf(system)?.price;
  return price && price + reserve <= scrap ? { kind: 'upgrade', system } : null;
}
