// What the veteran does in a store.
import { bestOf } from '../../../kernel/lists';
import { spendsMissile } from '../../ship/combat/charging';
import { isOffensive } from '../../ship/combat/drone-bay';
import type { Build } from '../../ship/schema';
import type { SystemId } from '../../ship/systems/list';
import { MOST } from '../limits';
import { type OwnCommand, SECTORS_IN_A_VOYAGE } from '../schema';
import type { Interlude, RefitView, StoreView, Thing, VoyageSummary } from '../view/summary';
import { barsIn, bestBay, bestRack, droneMerit, dronesAboard, gainFrom, weaponsAboard } from './armament';
import { augmentWorth } from './augments';
import { isWithout } from '../../ship/state/quirks';

const WANTED = { fuel: 10, lastFuel: 5, missilesEach: 10, crew: 4, boarders: 2 };
const SCRAP_PER_MERIT = 75;
/** In scrap, to a ship that does not favour it. */
const SYSTEM_WORTH: Partial<Record<SystemId, number>> = { cloak: 170, artillery: 120, hacking: 90 };
const SYSTEM_FOR: Partial<Record<Build, SystemId>> = { drones: 'drones', boarding: 'teleporter' };
const FAVOURED_WORTH = 250;
/** A thing must be worth this many times its price, since the scrap would otherwise buy bars. */
const LEAST_RETURN = 1.05;

export function shop(summary: VoyageSummary, { store, refit }: Interlude, favours: Build | null): OwnCommand | null {
  if (!store) return null;
  const { scrap, fuel, missiles, hull, maxHull, sector } = summary;
  const stockUp = (id: string, wanted: number): OwnCommand | null => {
    const ware = store.wares.find((other) => other.id === id);
    const count = ware ? Math.min(wanted, ware.left, Math.floor(scrap / ware.price)) : 0;
    return count > 0 ? { kind: 'buy', ware: id, count } : null;
  };
  const wantedMissiles = WANTED.missilesEach * refit.spec.weapons.filter(spendsMissile).length;
  return (
    sellSurplus(store, refit, favours) ??
    stockUp('fuel', WANTED.lastFuel - fuel) ??
    stockUp('hull', Math.floor(maxHull * 0.7) - hull) ??
    stockUp('missiles', Math.floor(wantedMissiles / 2) - missiles) ??
    buyBest(summary, store, refit, favours) ??
    stockUp('fuel', sector === SECTORS_IN_A_VOYAGE ? 0 : WANTED.fuel - fuel) ??
    stockUp('hull', maxHull - hull) ??
    stockUp('missiles', wantedMissiles - missiles)
  );
}

/** Whether the ship still lacks the system that its favoured way of fighting needs. */
export function lacksSystemFor(favours: Build | null, refit: RefitView): boolean {
  const system = favours && SYSTEM_FOR[favours];
  return Boolean(system) && barsIn(refit, system ?? '') === 0;
}

/** Gear that nobody took, and anything in cargo that no refit would mount. */
function sellSurplus({ offers }: StoreView, refit: RefitView, favours: Build | null): OwnCommand | null {
  const hasUseForDrones = barsIn(refit, 'drones') > 0 || favours === 'drones';
  const kept = [...bestRack(weaponsAboard(refit), favours), ...(hasUseForDrones ? bestBay(dronesAboard(refit)) : [])];
  const copiesIn = (specs: { id: string }[], id: string) => specs.filter((other) => other.id === id).length;
  const aboard = [...refit.spec.weapons, ...refit.spec.drones, ...refit.cargo.map(({ spec }) => spec)];
  const surplus = offers.find(
    ({ goods, id }) =>
      goods === 'item' ||
      (refit.cargo.some(({ kind, spec }) => kind === goods && spec.id === id) &&
        copiesIn(aboard, id) > copiesIn(kept, id)),
  );
  return surplus ? { kind: 'sell', goods: surplus.goods, id: surplus.id } : null;
}

function buyBest(
  summary: VoyageSummary,
  { wares }: StoreView,
  refit: RefitView,
  favours: Build | null,
): OwnCommand | null {
  const drones = [...dronesAboard(refit), ...wares.flatMap(({ thing }) => (thing?.kind === 'drone' ? thing.spec : []))];
  // Drones is no use without one to fly.
  const isUseless = ({ kind, spec }: Thing) => kind === 'system' && spec.id === 'drones' && !drones.some(isOffensive);
  const offers = wares.flatMap(({ id, thing, price, refusal }) =>
    thing && !refusal && !isUseless(thing)
      ? { id, gain: worthOf(thing, summary, refit, favours) - price * LEAST_RETURN }
      : [],
  );
  const best = bestOf(offers, ({ gain }) => gain);
  return best && best.gain > 0 ? { kind: 'buy', ware: best.id, count: 1 } : null;
}

/** In scrap. */
function worthOf(thing: Thing, { sector, crew }: VoyageSummary, refit: RefitView, favours: Build | null): number {
  switch (thing.kind) {
    case 'weapon':
      return refit.cargo.length < MOST.cargo ? SCRAP_PER_MERIT * gainFrom(thing.spec, refit, favours) : 0;
    case 'drone': {
      const aboard = dronesAboard(refit);
      const gain = droneMerit(bestBay([...aboard, thing.spec])) - droneMerit(bestBay(aboard));
      return barsIn(refit, 'drones') > 0 || favours === 'drones' ? SCRAP_PER_MERIT * gain : 0;
    }
    case 'system':
      if (thing.spec.id === 'cloak' && isWithout(refit.spec, 'evasion')) return 0;
      return favours && SYSTEM_FOR[favours] === thing.spec.id ? FAVOURED_WORTH : (SYSTEM_WORTH[thing.spec.id] ?? 0);
    case 'augment':
      return augmentWorth(thing.spec, refit, sector);
    case 'crew': {
      const isBoarding = barsIn(refit, 'teleporter') > 0;
      const isWanted = crew.length < WANTED.crew + (isBoarding ? WANTED.boarders : 0);
      return isWanted ? 60 + (isBoarding ? thing.spec.stats.attack : 0) : 0;
    }
    case 'item':
      return 0;
  }
}
