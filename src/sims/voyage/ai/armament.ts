// How the veteran rates weapons and drones.
import { bestOf, sumOf } from '../../../kernel/lists';
import { isOffensive } from '../../ship/combat/drone-bay';
import { type Build, type DroneSpec, WEAPON_CLASSES, type WeaponSpec } from '../../ship/schema';
import { SYSTEMS } from '../../ship/systems/list';
import { expectedEffect } from '../../ship/view/expected-effect';
import { barsBuiltFor } from '../view/builds';
import { MOST } from '../limits';
import type { RefitView } from '../view/summary';
import { canMount } from '../../ship/state/quirks';

/** The shields that a rack is tried against. */
const LAYERS_MET = [1, 2, 3];
const HIT_SHARE = 0.8;
/** The charge a second that a ship can spare, the time that a volley spends in flight, and the span that merit counts. */
const FLOW = 7;
const FLIGHT_SECONDS = 4;
const MERIT_SECONDS = 12;
/** For a shot that the shields stop, since it helps drones and the next volley. */
const STOPPED_SHARE = 0.2;
/** Each further launcher only empties the racks sooner. */
const LAUNCHER_SHARES = [1, 0.8, 0.5, 0.3];
/** What a rack gains if all of it is of the favoured kind. */
const FAVOUR = 1;

export function drawOf(mounted: { draw: number }[]): number {
  return sumOf(mounted, ({ draw }) => draw);
}

/** The harm that these weapons do together, in plain bolts. */
export function volleyMerit(weapons: WeaponSpec[], favours: Build | null): number {
  if (weapons.length === 0) return 0;
  const volley = weapons.toSorted((a, b) => WEAPON_CLASSES.indexOf(a.class) - WEAPON_CLASSES.indexOf(b.class));
  const harm = sumOf(LAYERS_MET, (layers) => harmPast(volley, layers)) / LAYERS_MET.length;
  const seconds = sumOf(weapons, (weapon) => expectedEffect(weapon).seconds * weapon.draw) / FLOW + FLIGHT_SECONDS;
  const favoured = favours ? barsBuiltFor(favours, { weapons, drones: [], systems: [] }) / drawOf(weapons) : 0;
  return ((harm * MERIT_SECONDS) / seconds) * (1 + FAVOUR * favoured);
}

function harmPast(volley: WeaponSpec[], layers: number): number {
  let harm = 0;
  let launchers = 0;
  for (const weapon of volley) {
    const { shots, damage, worth, layersStripped, layersIgnored, missiles } = expectedEffect(weapon);
    const hits = weapon.class === 'beam' ? 1 : HIT_SHARE;
    const against = Math.max(0, layers - layersIgnored);
    const stripped = Math.min(against, layersStripped * hits);
    const passing =
      weapon.class === 'beam' ? beamShare(weapon, against) : 1 - stripped / Math.max(0.1, layersStripped * hits);
    const stocked = missiles > 0 ? (LAUNCHER_SHARES[launchers++] ?? 0) : 1;
    harm += ((worth + damage) / 2) * hits * passing * stocked + stripped * STOPPED_SHARE;
    // What passes the shields is aimed at them.
    const broken = layersIgnored === Infinity ? (shots * weapon.damage * stocked) / 4 : 0;
    layers = Math.max(0, layers - stripped - broken);
  }
  return harm;
}

/** A beam is weakened by each layer, and may wear some away as it sweeps. */
function beamShare({ shots, damage, strips = 0 }: WeaponSpec, layers: number): number {
  const shareAt = (room: number) => Math.max(0, 1 - Math.max(0, layers - Math.min(room, strips)) / Math.max(1, damage));
  let shares = 0;
  for (let room = 0; room < shots; room++) shares += shareAt(room);
  return shares / shots;
}

export function droneMerit(drones: DroneSpec[]): number {
  return sumOf(drones, (drone) => {
    const { worth, seconds } = expectedEffect(drone);
    // One that attacks is worth having in every fight.
    return ((worth * MERIT_SECONDS) / seconds) * (isOffensive(drone) ? 0.6 : 0.2);
  });
}

function bestSet<Spec extends { draw: number }>(
  all: Spec[],
  most: number,
  bars: number,
  meritOf: (set: Spec[]) => number,
): Spec[] {
  const sets: Spec[][] = [[]];
  for (const spec of all)
    for (const set of sets.slice()) if (set.length < most && drawOf(set) + spec.draw <= bars) sets.push([...set, spec]);
  return bestOf(sets, meritOf) ?? [];
}

/** The best set that these bars can run. */
export function bestRack(weapons: WeaponSpec[], favours: Build | null, bars = SYSTEMS.weapons.mostBars): WeaponSpec[] {
  return bestSet(weapons, MOST.weapon, bars, (set) => volleyMerit(set, favours));
}

export function bestBay(drones: DroneSpec[], bars = SYSTEMS.drones.mostBars): DroneSpec[] {
  return bestSet(drones, MOST.drone, bars, droneMerit);
}

/** What one more weapon would add to the best rack that the ship could ever run. */
export function gainFrom(weapon: WeaponSpec, refit: RefitView, favours: Build | null): number {
  if (!canMount(refit.spec, weapon)) return 0;
  const aboard = weaponsAboard(refit);
  const meritWith = (weapons: WeaponSpec[]) => volleyMerit(bestRack(weapons, favours), favours);
  return meritWith([...aboard, weapon]) - meritWith(aboard);
}

/** Those that it could mount. */
export function weaponsAboard({ spec, cargo }: RefitView): WeaponSpec[] {
  return [
    ...spec.weapons,
    ...cargo.flatMap((thing) => (thing.kind === 'weapon' && canMount(spec, thing.spec) ? { ...thing.spec } : [])),
  ];
}

export function dronesAboard({ spec, cargo }: RefitView): DroneSpec[] {
  return [...spec.drones, ...cargo.flatMap((thing) => (thing.kind === 'drone' ? { ...thing.spec } : []))];
}

export function barsIn({ systems }: RefitView, system: string): number {
  return systems.find(({ id }) => id === system)?.bars ?? 0;
}
