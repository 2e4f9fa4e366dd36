import { idFrom } from '../../../kernel/fields';
import { range, sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { counted, quoted } from '../../../kernel/words';
import { barPrice, byId, EXTRA_SYSTEMS, goodsName, priceOf, resaleOf, SUPPLY_PRICES, thingOf } from './catalogue';
import { here } from '../map/chart';
import { addMember, whyCrewIsFull } from '../crew';
import { augmentsToFind, drawItem } from '../events/finds';
import { MOST } from '../limits';
import { nextStream, sectorOf } from '../map/place';
import { drawByRarity } from './rarity';
import { whyTooExpensive } from './refit';
import {
  type CommandOf,
  type Goods,
  GOODS,
  type Ruling,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
  type VoyageShip,
  type Ware,
} from '../schema';
import { barsOf, rackOf, removeSystem, addGoods, voyageStat, whyNoRoom } from '../ship';
import type { GearRarity } from '../../ship/schema';
import { ALTERNATIVES } from '../../ship/systems/list';
import { canMount } from '../../ship/state/quirks';

const SHELVES = { weapon: 4, drone: 2, system: 2, augment: 2, item: 3, crew: 2 };
const SUPPLIES = { fuel: { least: 5, most: 9 }, missiles: { least: 8, most: 14 } };
const NO_STORE = 'There is no store open here.';

export function openStore(voyage: Voyage, context: VoyageContext): void {
  here(voyage.chart).wares ??= drawWares(voyage, context.setup, nextStream(voyage, context));
}

function drawWares(voyage: Voyage, setup: VoyageSetup, random: Random): Ware[] {
  const { ship, sector, crew } = voyage;
  const shelves = (kind: Goods) => voyageStat(voyage, 'store_stock', setup, SHELVES[kind]);
  const asked = (kind: Goods | 'crew', id: string) =>
    Math.round((priceOf(thingOf(setup, kind, id)) * (100 + voyageStat(voyage, 'store_prices', setup))) / 100);
  const repairs = Math.floor(voyageStat(voyage, 'store_repairs', setup, setup.ship.hull));
  const contentList = (
    kind: Goods,
    stock: readonly { id: string; rarity?: GearRarity }[],
    count = shelves(kind),
  ): Ware[] =>
    drawByRarity(stock, count, sector, random).map(({ id }) => ({
      kind,
      of: id,
      price: asked(kind, id),
      left: 1,
    }));
  const weapons = setup.weapons.filter((weapon) => canMount(setup.ship, weapon));
  const names = random.shuffled(setup.names.crew.filter((name) => !crew.some(({ sheet }) => sheet.name === name)));
  const hands = names.slice(0, SHELVES.crew).map((name, index): Ware => {
    const species = (index === 0 && sectorOf(voyage, setup).species) || random.pick(setup.species).id;
    return { kind: 'crew', of: species, name, price: asked('crew', species), left: 1 };
  });
  const supplies = (['fuel', 'missiles'] as const).map((kind) => {
    const left = random.between(SUPPLIES[kind].least, SUPPLIES[kind].most);
    return { kind, of: kind, price: SUPPLY_PRICES[kind], left };
  });
  return [
    { kind: 'hull', of: 'hull', price: SUPPLY_PRICES.hull + Math.floor(sector / 3), left: repairs },
    ...supplies,
    ...contentList('weapon', weapons),
    // A ship that can use no weapons is shown more drones in their place.
    ...contentList('drone', setup.drones, shelves('drone') + (weapons.length > 0 ? 0 : shelves('weapon'))),
    ...contentList(
      'system',
      EXTRA_SYSTEMS.filter(({ id }) => barsOf(ship, id) === 0),
    ),
    ...contentList('augment', augmentsToFind(voyage, setup)),
    ...contentList(
      'item',
      range(shelves('item')).map(() => ({ id: drawItem(setup.items, sector, random).id })),
    ),
    ...hands,
  ];
}

/** A store trades only while nothing else is going on. */
export function waresHere({ scene, chart }: Voyage): Ware[] | null {
  return scene.kind === 'map' ? here(chart).wares : null;
}

export function wareId({ kind, of }: Ware, index: number): string {
  const id = kind === of ? kind : kind === 'crew' ? `crew_${index}` : `${kind}_${of}`;
  // Two that are too long might be the same once cut short, so those go by their place.
  return idFrom(id, kind) === id ? id : `ware_${index}`;
}

export function buy(voyage: Voyage, { ware: id, count }: CommandOf<'buy'>, setup: VoyageSetup): Ruling {
  const wares = waresHere(voyage);
  if (!wares) return NO_STORE;
  const ware = wares.find((other, index) => wareId(other, index) === id);
  if (!ware) {
    const goods = GOODS.find((kind) => id.startsWith(`${kind}_`));
    return `This store sells no ${goods ? goodsName(setup, goods, id.slice(goods.length + 1)) : quoted(id)}.`;
  }
  if (!Number.isInteger(count) || count < 1) return 'The count must be a whole number, and at least 1.';
  const price = ware.price * count;
  return (
    whyNoSale(voyage, ware, count, setup) ??
    ((context) => {
      voyage.scrap -= price;
      ware.left -= count;
      context.emit({ kind: 'purchase', ware: id, count, price });
      if (ware.kind === 'hull') voyage.ship.hull += count;
      else if (ware.kind === 'fuel' || ware.kind === 'missiles') voyage[ware.kind] += count;
      else if (ware.kind === 'crew') addMember(voyage, ware.name ?? ware.of, byId(setup.species, ware.of), context);
      else addGoods(voyage.ship, ware.kind, ware.of);
    })
  );
}

export function whyNoSale(voyage: Voyage, ware: Ware, count: number, setup: VoyageSetup): string | null {
  if (count > ware.left) return ware.left === 0 ? 'It is sold out.' : `The store has only ${ware.left}.`;
  return whyUnwanted(voyage, ware, count, setup) ?? whyTooExpensive(voyage, ware.price * count);
}

function whyUnwanted(voyage: Voyage, { kind, of }: Ware, count: number, setup: VoyageSetup): string | null {
  if (kind === 'fuel') return null;
  if (kind === 'missiles') {
    const room = MOST.missiles - voyage.missiles;
    if (count <= room) return null;
    return room > 0 ? `The racks have room for only ${room}.` : 'The racks are full.';
  }
  if (kind === 'crew') return whyCrewIsFull(voyage);
  if (kind !== 'hull') return whyNoRoom(voyage.ship, kind, of);
  const missing = setup.ship.hull - voyage.ship.hull;
  if (count <= missing) return null;
  return missing === 0 ? 'The hull is whole.' : `The hull needs only ${counted(missing, 'point')}.`;
}

/** All that could be sold, once each. A system with an alternative can only be replaced. */
export function goodsAboard(ship: VoyageShip): { goods: Goods; id: string }[] {
  const listed = (goods: Goods, ids: string[]) => [...new Set(ids)].map((id) => ({ goods, id }));
  const stowed = (goods: Goods) => ship.cargo.filter(({ mount }) => mount === goods).map(({ id }) => id);
  return [
    ...listed('weapon', [...ship.weapons, ...stowed('weapon')]),
    ...listed('drone', [...ship.drones, ...stowed('drone')]),
    ...listed(
      'system',
      EXTRA_SYSTEMS.map(({ id }) => id).filter((id) => barsOf(ship, id) > 0 && !ALTERNATIVES[id]),
    ),
    ...listed('augment', ship.augments),
    ...listed('item', ship.locker),
  ];
}

export function sell(voyage: Voyage, { goods, id }: CommandOf<'sell'>, setup: VoyageSetup): Ruling {
  const { ship } = voyage;
  if (!waresHere(voyage)) return NO_STORE;
  if (!goodsAboard(ship).some((other) => other.goods === goods && other.id === id)) {
    const isBuiltIn = goods === 'system' && ship.systems.some((system) => system.id === id);
    return isBuiltIn
      ? `${goodsName(setup, goods, id)} cannot be sold.`
      : `The ship has no ${goodsName(setup, goods, id)} to sell.`;
  }
  if (goods === 'system' && id === 'drones' && ship.drones.length > 0) return 'Stow or sell its drones first.';
  return ({ emit }) => {
    const price = offerFor(ship, goods, id, setup);
    removeGoods(ship, goods, id);
    voyage.scrap += price;
    emit({ kind: 'sale', goods, id, price });
  };
}

/** Half of what it would cost to buy, and for a system that includes its added bars. */
export function offerFor(ship: VoyageShip, goods: Goods, id: string, setup: VoyageSetup): number {
  const thing = thingOf(setup, goods, id);
  if (thing.kind !== 'system') return resaleOf(thing);
  const added = range(barsOf(ship, thing.spec.id)).slice(byId(EXTRA_SYSTEMS, id).bars);
  return resaleOf(thing) + Math.floor(sumOf(added, (bars) => barPrice(thing.spec.id, bars)) / 2);
}

/** One in cargo goes before one that is mounted. */
export function removeGoods(ship: VoyageShip, goods: Goods, id: string): void {
  if (goods === 'system') return removeSystem(ship, id);
  const stowed = ship.cargo.findIndex((other) => other.mount === goods && other.id === id);
  if (stowed >= 0) return void ship.cargo.splice(stowed, 1);
  const list = goods === 'item' ? ship.locker : goods === 'augment' ? ship.augments : rackOf(ship, goods);
  list.splice(list.lastIndexOf(id), 1);
}
