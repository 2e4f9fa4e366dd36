// What is on each of a store's shelves, to buy or to sell.
import type { CommandOf } from '../../../../sims/voyage/schema';
import type { Interlude, Offer, RefitView, StoreView, Thing, WareView } from '../../../../sims/voyage/view/summary';
import type { RefitCommand } from '../../../../sims/voyage/view/trial';
import { labelOf, offerRemark } from '../refit/offer-words';
import { type Remark, remarkOn } from '../refit/wares/ware-words';

export interface Deal {
  key: string;
  name: string;
  thing: Thing;
  price: number;
  command: CommandOf<'buy' | 'sell'>;
  /** On the button that makes it. */
  order: string;
  remark: Remark | null;
  /** What has been bought keeps its place, so that nothing else slides under the pointer. */
  isGone: boolean;
}

interface Aisle {
  title: string;
  listName: string;
  deals: Deal[];
}

const AISLES: { title: string; kinds: Thing['kind'][] }[] = [
  { title: 'Weapons and drones', kinds: ['weapon', 'drone'] },
  { title: 'Systems and augments', kinds: ['system', 'augment'] },
  { title: 'Crew and gear', kinds: ['crew', 'item'] },
];

export function aislesOf({ wares, offers }: StoreView, interlude: Interlude): Aisle[] {
  const forSale = wares.flatMap((ware) => (ware.thing ? purchaseOf(ware, ware.thing, interlude) : []));
  return [
    ...AISLES.map(({ title, kinds }) => ({
      title,
      listName: 'For sale',
      deals: forSale.filter(({ thing }) => kinds.includes(thing.kind)),
    })),
    { title: 'Sell', listName: 'Aboard', deals: offers.map((offer) => saleOf(offer, interlude)) },
  ];
}

/** What a purchase could take the place of. Empty unless it would otherwise go to cargo for want of a slot. */
export function displacedBy(
  { command, thing: { kind }, isGone }: Deal,
  { spec, racks }: RefitView,
): { name: string }[] {
  if (command.kind !== 'buy' || isGone || (kind !== 'weapon' && kind !== 'drone') || !racks[kind].isFull) return [];
  return kind === 'weapon' ? spec.weapons : spec.drones;
}

/** With a slot, the purchase is then swapped into it from the end of the cargo. */
export function commandsOf(deal: Deal, slot: number | null, refit: RefitView): RefitCommand[] {
  const isSwapped = slot !== null && slot < displacedBy(deal, refit).length;
  return isSwapped ? [deal.command, { kind: 'mount', cargo: refit.cargo.length, slot }] : [deal.command];
}

function purchaseOf({ id, name, price, left }: WareView, thing: Thing, interlude: Interlude): Deal {
  return {
    key: id,
    name: left > 1 ? `${name} × ${left}` : name,
    thing,
    price,
    command: { kind: 'buy', ware: id, count: 1 },
    order: `${thing.kind === 'crew' ? 'Hire' : 'Buy'} ${name}`,
    remark: left > 0 ? remarkOn(thing, interlude) : null,
    isGone: left === 0,
  };
}

function saleOf(offer: Offer, { refit }: Interlude): Deal {
  const { goods, id, price, thing } = offer;
  const words = offerRemark(offer, refit);
  return {
    key: `${goods} ${id}`,
    name: labelOf(thing, refit),
    thing,
    price,
    command: { kind: 'sell', goods, id },
    order: `Sell ${thing.spec.name}`,
    remark: words === null ? null : { words, isWarning: false },
    isGone: false,
  };
}
