// The player's ship between fights, and what it takes into one.
import { copyState } from '../../kernel/copy';
import { itemAt, sumOf } from '../../kernel/lists';
import { modified, totalsOf } from '../ship/modifiers/modifier';
import type { StatOf } from '../ship/modifiers/stats';
import { tunedDrone, tunedWeapon } from '../ship/modifiers/tuned';
import type { Tuning } from '../ship/modifiers/tuning';
import { deckOf, findRoom } from '../ship/state/deck';
import { grant, type PowerRequest } from '../ship/combat/power';
import { planWith, postsFor } from '../ship/state/refit';
import type { ShipSpec } from '../ship/schema';
import { BARS_PER_LAYER } from '../ship/systems/shields';
import { ALTERNATIVES, SYSTEMS, type SystemId } from '../ship/systems/list';
import { byId, EXTRA_SYSTEMS } from './store/catalogue';
import { sheetOf } from './crew';
import { MOST } from './limits';
import type { Goods, Mount, VoyageShip, Voyage, VoyageSetup } from './schema';
import type { Thing } from './view/summary';
import { perksNamed } from './perks';
import { rulesIn } from './rule-changes';
import { canMount } from '../ship/state/quirks';

const NO_GUNS = 'This ship mounts no guns of any kind.';

export function newShip(setup: VoyageSetup): VoyageShip {
  const { hull, reactor, plan, holds, systems, weapons, drones, augments = [], quirk } = setup.ship;
  const ids = (specs: { id: string }[]) => specs.map(({ id }) => id);
  return {
    hull,
    reactor,
    drawing: copyState({ plan, holds }),
    systems: systems.map(({ id, bars }) => ({ id, bars })),
    weapons: ids(weapons),
    drones: ids(drones),
    augments: ids(augments),
    cargo: [],
    locker: [],
    ties: [],
    standingOrder: false,
    ...(quirk?.berths && { berths: quirk.berths }),
    ...(quirk?.mounts && { mountable: ids(setup.weapons.filter((weapon) => canMount(setup.ship, weapon))) }),
  };
}

export function barsOf(ship: VoyageShip, system: SystemId | 'reactor'): number {
  return system === 'reactor' ? ship.reactor : (ship.systems.find(({ id }) => id === system)?.bars ?? 0);
}

export function mostBarsOf(system: SystemId | 'reactor'): number {
  return system === 'reactor' ? MOST.reactor : SYSTEMS[system].mostBars;
}

export function addBar(ship: VoyageShip, system: SystemId | 'reactor'): void {
  if (system === 'reactor') ship.reactor += 1;
  else byId(ship.systems, system).bars += 1;
}

export function rackOf(ship: VoyageShip, mount: Mount): string[] {
  return mount === 'weapon' ? ship.weapons : ship.drones;
}

export function slotsFor(ship: VoyageShip, mount: Mount): number {
  return barsOf(ship, mount === 'drone' ? 'drones' : 'weapons') === 0 ? 0 : MOST[mount];
}

/** Why no slot of this ship could take it, full or not. */
export function whyUnmountable(ship: VoyageShip, mount: Mount, id: string): string | null {
  if (slotsFor(ship, mount) === 0) return mount === 'drone' ? 'The ship needs a Drones system to fly it.' : NO_GUNS;
  return mount === 'weapon' && ship.mountable?.includes(id) === false
    ? 'This ship’s mounts do not take that class of weapon.'
    : null;
}

function hasSlotFor(ship: VoyageShip, mount: Mount, id: string): boolean {
  return rackOf(ship, mount).length < slotsFor(ship, mount) && whyUnmountable(ship, mount, id) === null;
}

export function voyageStat(
  { ship, chart }: { ship: VoyageShip; chart: { sector: string } },
  stat: StatOf<'voyage'>,
  setup: VoyageSetup,
  base = 0,
): number {
  const sources = [
    ...ship.augments.map((id) => byId(setup.augments, id)),
    ...rulesIn(byId(setup.sectors, chart.sector), setup),
    ...(setup.ship.quirk ? [setup.ship.quirk] : []),
  ];
  return modified(totalsOf(sources.flatMap(({ modifiers }) => modifiers)), stat, base);
}

function tuningsOf(ship: VoyageShip, setup: VoyageSetup): Tuning[] {
  return ship.augments.flatMap((id) => byId(setup.augments, id).tunings ?? []);
}

/** With the figures that it would have on this ship, so that it compares fairly with what is mounted. */
export function asFitted<Kind extends Thing>(thing: Kind, ship: VoyageShip, setup: VoyageSetup): Kind {
  if (thing.kind === 'weapon') return { ...thing, spec: tunedWeapon(thing.spec, tuningsOf(ship, setup)) };
  return thing.kind === 'drone' ? { ...thing, spec: tunedDrone(thing.spec, tuningsOf(ship, setup)) } : thing;
}

export function whyNoRoom(ship: VoyageShip, goods: Goods, id: string): string | null {
  switch (goods) {
    case 'item':
      return null;
    case 'augment':
      if (ship.augments.includes(id)) return 'The ship has one already.';
      return ship.augments.length < MOST.augments ? null : `The ship can carry only ${MOST.augments} augments.`;
    case 'system': {
      const system = byId(EXTRA_SYSTEMS, id).id;
      if (barsOf(ship, system) > 0) return 'The ship has one already.';
      if (system === 'artillery' && slotsFor(ship, 'weapon') === 0) return NO_GUNS;
      return planWith(ship.drawing, system) ? null : 'The ship has no spare room for it.';
    }
    case 'weapon':
    case 'drone':
      return hasSlotFor(ship, goods, id) || ship.cargo.length < MOST.cargo
        ? null
        : 'There is no slot free for it, and the cargo hold is full.';
  }
}

/** There must be room. */
export function addGoods(ship: VoyageShip, goods: Goods, id: string): void {
  if (goods === 'item') ship.locker.push(id);
  else if (goods === 'augment') ship.augments.push(id);
  else if (goods === 'system') {
    const { id: system, bars } = byId(EXTRA_SYSTEMS, id);
    ship.drawing = planWith(ship.drawing, system) ?? ship.drawing;
    const replaced = ship.systems.find((other) => other.id === ALTERNATIVES[system]);
    if (replaced) replaced.id = system;
    else ship.systems.push({ id: system, bars });
  } else if (hasSlotFor(ship, goods, id)) rackOf(ship, goods).push(id);
  else ship.cargo.push({ mount: goods, id });
}

/** Its room becomes a hold again. */
export function removeSystem(ship: VoyageShip, id: string): void {
  const { letter } = SYSTEMS[byId(ship.systems, id).id];
  const { plan, holds } = ship.drawing;
  const isUnused = (other: string) => !(other in holds) && !plan.some((row) => row.includes(other));
  const spare = 'abcdefghijklmnopqrstuvwxyz'.split('').find(isUnused) ?? 'z';
  ship.drawing = {
    plan: plan.map((row) => row.replaceAll(letter, spare)),
    holds: { ...holds, [spare]: `Bay ${spare.toUpperCase()}` },
  };
  ship.systems = ship.systems.filter((system) => system.id !== id);
}

/** It shares nothing with the voyage. Mounts are copied from the content, so that twins can be told apart. */
export function specOf(voyage: Voyage, setup: VoyageSetup): ShipSpec {
  const { ship, crew, missiles } = voyage;
  const tunings = tuningsOf(ship, setup);
  const spec: ShipSpec = {
    ...setup.ship,
    ...copyState(ship.drawing),
    startingHull: ship.hull,
    reactor: ship.reactor,
    missiles,
    systems: ship.systems.map(({ id, bars }) => ({ id, bars, power: 0 })),
    weapons: ship.weapons.map((id) => tunedWeapon(byId(setup.weapons, id), tunings)),
    drones: ship.drones.map((id) => tunedDrone(byId(setup.drones, id), tunings)),
    augments: ship.augments.map((id) => byId(setup.augments, id)),
    crew: crew.map((member) => ({
      id: member.sheet.id,
      name: member.sheet.name,
      species: byId(setup.species, member.species),
      room: member.post,
      sheet: sheetOf(member),
      skills: { ...member.skills },
      ...(member.perks && { perks: perksNamed(member.perks, setup) }),
    })),
  };
  for (const { id, broken } of ship.systems) if (broken) spec.startsBroken = { ...spec.startsBroken, [id]: broken };
  if (ship.savedSplits) spec.savedSplits = copyState(ship.savedSplits);
  spec.systems = withUsualSplit(spec);
  return spec;
}

/** Air, a layer and the guns come first, and then whatever is left goes to defence. */
function withUsualSplit({ systems, reactor, weapons, drones }: ShipSpec): ShipSpec['systems'] {
  const bars = (system: SystemId) => systems.find(({ id }) => id === system)?.bars ?? 0;
  const drawOf = (mounted: { draw: number }[]) => sumOf(mounted, ({ draw }) => draw);
  const requests: PowerRequest[] = [
    ['oxygen', 1],
    ['shields', BARS_PER_LAYER],
    ['engines', 1],
    ['weapons', drawOf(weapons)],
    ['drones', drawOf(drones)],
    ['shields', bars('shields') - (bars('shields') % BARS_PER_LAYER)],
    ['engines', bars('engines')],
    ['weapons', bars('weapons')],
  ];
  const power = grant(requests, reactor, bars);
  return systems.map(({ id, bars: count }) => ({ id, bars: count, power: power[id] ?? 0 }));
}

/**
 * Keeps each at their post where there is still room, sees that the helm is manned, and finds places for the rest.
 * With more crew than tiles, they double up.
 */
export function assignPosts(voyage: Voyage): void {
  const { ship, crew } = voyage;
  const deck = deckOf(ship.drawing);
  const taken: string[] = [];
  const hasRoom = (post: string) =>
    taken.filter((other) => other === post).length < (findRoom(deck, post)?.tiles.length ?? 0);
  const spare =
    crew.findLast(({ post }, index) => crew.findIndex((other) => other.post === post) < index) ?? crew.at(-1);
  // On a ship built for one, where to stand is the captain's own affair.
  if (spare && ship.berths !== 1 && !crew.some(({ post }) => post === 'pilot')) spare.post = 'pilot';
  for (const member of crew) {
    const isSecondPilot = member.post === 'pilot' && taken.includes('pilot');
    const isFree = (post: string) => !crew.some((other) => other.post === post);
    if (isSecondPilot || !hasRoom(member.post)) {
      const posts = postsFor(ship.drawing, MOST.crew);
      member.post = posts.find(isFree) ?? posts.find(hasRoom) ?? itemAt(posts, taken.length % posts.length);
    }
    taken.push(member.post);
  }
}
