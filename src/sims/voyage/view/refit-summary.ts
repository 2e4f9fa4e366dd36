// The part of the summary that covers what is aboard, and what a store deals in.
import type { Item, Sheet } from '../../crew/schema';
import type { AugmentSpec, DroneSpec, Perk, ShipSpec, Species, WeaponSpec } from '../../ship/schema';
import type { SystemId } from '../../ship/systems/list';
import type { Goods, Mount, Ware } from '../schema';

export type Thing =
  | { kind: 'weapon'; spec: WeaponSpec }
  | { kind: 'drone'; spec: DroneSpec }
  | { kind: 'augment'; spec: AugmentSpec }
  | { kind: 'item'; spec: Item }
  | { kind: 'crew'; spec: Species }
  | { kind: 'system'; spec: { id: SystemId; name: string } };

export interface WareView extends Pick<Ware, 'kind' | 'price' | 'left'> {
  id: string;
  name: string;
  /** Null for fuel, missiles and hull. */
  thing: Thing | null;
  /** Why one of it cannot be bought now. */
  refusal: string | null;
}

/** A thing, and the scrap that it would fetch. */
export interface Offer {
  goods: Goods;
  id: string;
  price: number;
  thing: Thing;
}

export interface StoreView {
  wares: WareView[];
  /** What it would pay for each thing aboard. */
  offers: Offer[];
}

export interface UpgradeView {
  bars: number;
  mostBars: number;
  /** Of the next bar. */
  price: number | null;
}

/** How the weapons or the drones mounted stand against the bars of their system. */
export interface RackView {
  system: SystemId;
  bars: number;
  draw: number;
  /** For each slot, the bars that it lacks once those above it have theirs. */
  shortfalls: number[];
  isFull: boolean;
}

export interface RefitView {
  /** As it would start a fight. */
  spec: ShipSpec;
  reactor: UpgradeView;
  systems: (UpgradeView & { id: SystemId; broken?: number })[];
  /** There is scrap enough for some bar. */
  canUpgrade: boolean;
  /** The bars that could take power, and how many of them the reactor can run. */
  power: { wanted: number; supplied: number };
  racks: Record<Mount, RackView>;
  cargo: Extract<Thing, { kind: 'weapon' | 'drone' }>[];
  locker: Item[];
}

export interface MemberView {
  /** An injury is among its effects. */
  sheet: Sheet;
  species: Species;
  skills: { system: SystemId; level: number; percent: number }[];
  post: string;
  injured: boolean;
  perks: Perk[];
  /** They may take one of these, with `choose_perk`. Empty if they have nothing to choose. */
  perksOffered: Perk[];
}
