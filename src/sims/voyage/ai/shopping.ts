// What the veteran does in a store.
import { bestOf } from '../../../kernel/lists';
import { spendsMissile } from '../../ship/combat/charging';
import { MOST } from '../limits';
import { type OwnCommand, SECTORS_IN_A_VOYAGE } from '../schema';
import type { Interlude, RefitView, StoreView, VoyageSummary } from '../view/summary';
import { bestRack, volleyMerit, weaponsAboard } from './armament';

const MOST_WEAPON_BARS = 8;
const WANTED = { fuel: 10, lastFuel: 5, missiles: 10, crew: 4 };
/** A new weapon must add this much to the volley. */
const LEAST_GAIN = 0.6;

export function shop(summary: VoyageSummary, { store, refit }: Interlude): OwnCommand | null {
  if (!store) return null;
  const { scrap, fuel, missiles, hull, maxHull, sector, crew } = summary;
  const stockUp = (id: string, wanted: number): OwnCommand | null => {
    const ware = store.wares.find((other) => other.id === id);
    const count = ware ? Math.min(wanted, ware.left, Math.floor(scrap / ware.price)) : 0;
    return count > 0 ? { kind: 'buy', ware: id, count } : null;
  };
  const hand = crew.length < WANTED.crew && store.wares.find(({ kind, left }) => kind === 'crew' && left > 0);
  return (
    sellSurplus(store, refit) ??
    stockUp('fuel', WANTED.lastFuel - fuel) ??
    stockUp('hull', Math.floor(maxHull * 0.7) - hull) ??
    buyWeapon(scrap, store, refit) ??
    stockUp('fuel', sector === SECTORS_IN_A_VOYAGE ? 0 : WANTED.fuel - fuel) ??
    stockUp('hull', maxHull - hull) ??
    stockUp('missiles', refit.spec.weapons.some(spendsMissile) ? WANTED.missiles - missiles : 0) ??
    (hand ? stockUp(hand.id, 1) : null)
  );
}

/** Gear that nobody took, and anything in cargo that no refit would mount. */
function sellSurplus({ offers }: StoreView, refit: RefitView): OwnCommand | null {
  const kept = bestRack(weaponsAboard(refit), MOST_WEAPON_BARS);
  const surplus = offers.find(
    ({ goods, id }) =>
      goods === 'item' ||
      refit.cargo.some(({ kind, spec }) => kind === goods && spec.id === id && !kept.some((other) => other.id === id)),
  );
  return surplus ? { kind: 'sell', goods: surplus.goods, id: surplus.id } : null;
}

function buyWeapon(scrap: number, { wares }: StoreView, refit: RefitView): OwnCommand | null {
  const aboard = weaponsAboard(refit);
  const now = volleyMerit(bestRack(aboard, MOST_WEAPON_BARS));
  const offers = wares.flatMap(({ id, thing, left, price }) =>
    thing?.kind === 'weapon' && left > 0 && price <= scrap
      ? { id, gain: volleyMerit(bestRack([...aboard, thing.spec], MOST_WEAPON_BARS)) - now }
      : [],
  );
  const best = bestOf(offers, ({ gain }) => gain);
  return best && best.gain >= LEAST_GAIN && refit.cargo.length < MOST.cargo
    ? { kind: 'buy', ware: best.id, count: 1 }
    : null;
}
