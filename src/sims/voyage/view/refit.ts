import { itemAt, sumOf } from '../../../kernel/lists';
import { SYSTEM_IDS, type SystemId, needsPower } from '../../ship/systems/list';
import { SKILL_LEVELS } from '../../ship/crew/work';
import { barPrice, byId, thingOf } from '../store/catalogue';
import { sheetOf, skillLevel } from '../crew';
import type { VoyageShip, Voyage, VoyageSetup, Ware, Mount } from '../schema';
import { goodsAboard, offerFor, wareId, waresHere, whyNoSale } from '../store/store';
import { asFitted, barsOf, mostBarsOf, specOf } from '../ship';
import type { MemberView, Offer, RefitView, StoreView, UpgradeView, WareView, RackView } from './summary';
import { MOST } from '../limits';
import { perksNamed } from '../perks';

const SUPPLY_NAMES = { fuel: 'Fuel', missiles: 'Missiles', hull: 'Hull repair' };

export function describeRefit(voyage: Voyage, setup: VoyageSetup): RefitView {
  const { ship } = voyage;
  const upgradeOf = (system: SystemId | 'reactor'): UpgradeView => {
    const [bars, mostBars] = [barsOf(ship, system), mostBarsOf(system)];
    return { bars, mostBars, price: bars < mostBars ? barPrice(system, bars) : null };
  };
  const [spec, reactor] = [specOf(voyage, setup), upgradeOf('reactor')];
  const systems = SYSTEM_IDS.filter((id) => barsOf(ship, id) > 0).map((id) => {
    const broken = spec.startsBroken?.[id];
    return { id, ...upgradeOf(id), ...(broken && { broken }) };
  });
  const wanted = sumOf(systems, ({ id, bars }) => (needsPower(id) ? bars : 0));
  const rackOf = (mount: Mount, system: 'weapons' | 'drones'): RackView => {
    const bars = barsOf(ship, system);
    let draw = 0;
    const shortfalls = spec[system].map((thing) => Math.max(0, (draw += thing.draw) - bars));
    return { system, bars, draw, shortfalls, isFull: shortfalls.length >= MOST[mount] };
  };
  return {
    spec,
    reactor,
    systems,
    canUpgrade: [reactor, ...systems].some(({ price }) => price !== null && price <= voyage.scrap),
    power: { wanted, supplied: Math.min(wanted, reactor.bars) },
    racks: { weapon: rackOf('weapon', 'weapons'), drone: rackOf('drone', 'drones') },
    cargo: ship.cargo.map(({ mount: kind, id }) =>
      asFitted(
        kind === 'weapon' ? { kind, spec: byId(setup.weapons, id) } : { kind, spec: byId(setup.drones, id) },
        ship,
        setup,
      ),
    ),
    locker: ship.locker.map((id) => byId(setup.items, id)),
  };
}

export function describeCrew({ crew }: Voyage, setup: VoyageSetup): MemberView[] {
  return crew.map((member) => ({
    sheet: sheetOf(member),
    species: byId(setup.species, member.species),
    skills: SYSTEM_IDS.filter((system) => member.skills[system]).map((system) => {
      const level = skillLevel(member, system);
      return { system, level, percent: itemAt(SKILL_LEVELS, level).percent };
    }),
    post: member.post,
    injured: member.injured,
    perks: perksNamed(member.perks, setup),
    perksOffered: perksNamed(member.offers?.[0], setup),
  }));
}

export function describeStore(voyage: Voyage, setup: VoyageSetup): StoreView | null {
  const wares = waresHere(voyage);
  if (!wares) return null;
  return {
    wares: wares.map((ware, index) => describeWare(ware, index, voyage, setup)),
    offers: describeOffers(voyage.ship, goodsAboard(voyage.ship), setup),
  };
}

export function describeOffers(ship: VoyageShip, things: Pick<Offer, 'goods' | 'id'>[], setup: VoyageSetup): Offer[] {
  return things.map(({ goods, id }) => ({
    goods,
    id,
    price: offerFor(ship, goods, id, setup),
    thing: asFitted(thingOf(setup, goods, id), ship, setup),
  }));
}

function describeWare(ware: Ware, index: number, voyage: Voyage, setup: VoyageSetup): WareView {
  const { kind, of, name, price, left } = ware;
  const terms = { id: wareId(ware, index), kind, price, left, refusal: whyNoSale(voyage, ware, 1, setup) };
  if (kind === 'fuel' || kind === 'missiles' || kind === 'hull')
    return { ...terms, name: SUPPLY_NAMES[kind], thing: null };
  const thing = asFitted(thingOf(setup, kind, of), voyage.ship, setup);
  return { ...terms, name: name ?? thing.spec.name, thing };
}
