// Giving a trait to a ship.
import { bestOf, range, sumOf } from '../../../kernel/lists';
import { counted } from '../../../kernel/words';
import { type DroneSpec, MOST_TRAITS, type ShipSpec, type TraitSpec } from '../schema';
import { deckOf, type DeckRoom } from '../state/deck';
import { planWith } from '../state/refit';
import { needsPower, type SystemId, SYSTEMS } from '../systems/list';

const MOST_CREW = 8;
const MOST_REACTOR = 25;

/** A copy of the ship, fitted out and with the trait; or why it cannot have it, which follows the ship's name. */
export function withTrait(ship: ShipSpec, trait: TraitSpec): ShipSpec | string {
  const had = ship.traits ?? [];
  const refusal = whyUnsuited(ship, trait);
  if (refusal) return refusal;

  const { systems = [], weapons, crew } = trait.fits ?? {};
  const drones = trait.fits?.drones && dronesFor(ship, trait.fits.drones);
  const bay = drones ? [{ id: 'drones' as const, bars: sumOf(drones, ({ draw }) => draw) }] : [];
  let spec: ShipSpec = { ...ship, drones: drones ?? ship.drones, weapons: ship.weapons.slice(0, weapons) };
  for (const { id, bars } of [...systems, ...bay]) {
    const fitted = withSystem(spec, id, Math.min(bars, SYSTEMS[id].mostBars));
    if (!fitted) return `has no hold to spare for ${SYSTEMS[id].name}`;
    spec = fitted;
  }

  const room = homeIn(spec, trait);
  if (!room) return trait.home === 'hold' ? 'has no hold to spare' : `has no ${SYSTEMS[trait.home].name}`;
  return { ...spec, crew: crewWith(spec, crew, room), traits: [...had, { ...trait, room: room.id }] };
}

/** With each of the traits that it can take, in turn. */
export function withTraits(ship: ShipSpec, traits: readonly TraitSpec[]): ShipSpec {
  return traits.reduce((spec, trait) => {
    const given = withTrait(spec, trait);
    return typeof given === 'string' ? spec : given;
  }, ship);
}

export function suits(ship: ShipSpec, trait: TraitSpec): boolean {
  return typeof withTrait(ship, trait) !== 'string';
}

function whyUnsuited({ traits = [], systems, weapons, crew }: ShipSpec, trait: TraitSpec): string | null {
  const { id, needs, fits, shares, weakSpot } = trait;
  if (traits.some((other) => other.id === id)) return 'has that trait already';
  if (traits.length >= MOST_TRAITS) return `can have only ${MOST_TRAITS} traits`;
  const held = [...systems, ...(fits?.systems ?? [])].map((system) => system.id).concat(fits?.drones ? 'drones' : []);
  const named = [shares, weakSpot, ...(trait.threats ?? []).map(({ system }) => system), ...(needs?.systems ?? [])];
  const wanted = named.filter((system) => system !== undefined && system !== 'home');
  const missing = wanted.find((system) => !held.includes(system));
  if (missing) return `has no ${SYSTEMS[missing].name}`;
  if (needs?.weapons && weapons.length < needs.weapons) return `needs ${counted(needs.weapons, 'weapon')}`;
  if (typeof fits?.crew === 'number' && crew.length === 0) return 'has no crew';
  const isUndone = (other: TraitSpec) =>
    (fits?.drones && other.fits?.drones) ||
    (fits?.crew && other.fits?.crew) ||
    (shares && shares === other.shares) ||
    (fits?.crew === 'none' && other.prize?.whole) ||
    (other.fits?.crew === 'none' && trait.prize?.whole) ||
    (fits?.weapons ?? Infinity) < (other.needs?.weapons ?? 0);
  const rival = traits.find(isUndone);
  return rival ? `cannot have it with ${rival.name}` : null;
}

/** A bigger ship flies more. */
function dronesFor({ systems }: ShipSpec, drones: DroneSpec[]): DroneSpec[] {
  const bars = systems.find(({ id }) => id === 'weapons')?.bars ?? 0;
  return drones.filter((_, slot) => slot === 0 || sumOf(drones.slice(0, slot + 1), ({ draw }) => draw) <= bars);
}

function withSystem(spec: ShipSpec, id: SystemId, bars: number): ShipSpec | null {
  const kept = [...(spec.traits ?? []), ...spec.crew].map(({ room }) => room);
  const drawing = planWith(spec, id, kept);
  if (!drawing) return null;
  const old = spec.systems.find((system) => system.id === id);
  const power = Math.max(old?.power ?? 0, needsPower(id) ? bars : 0);
  const system = { id, bars: Math.max(bars, old?.bars ?? 0), power };
  return {
    ...spec,
    ...drawing,
    systems: old ? spec.systems.map((other) => (other === old ? system : other)) : [...spec.systems, system],
    reactor: Math.min(MOST_REACTOR, spec.reactor + power - (old?.power ?? 0)),
  };
}

function homeIn(spec: ShipSpec, { home }: TraitSpec): DeckRoom | undefined {
  const { rooms } = deckOf(spec);
  if (home !== 'hold') return rooms.find(({ system }) => system === home);
  const free = rooms.filter(({ id, system }) => !system && !spec.traits?.some(({ room }) => room === id));
  return bestOf(free, ({ tiles }) => tiles.length);
}

function crewWith({ crew }: ShipSpec, more: number | 'none' | undefined, room: DeckRoom): ShipSpec['crew'] {
  const last = crew.at(-1);
  if (more === 'none') return [];
  if (!more || !last) return crew;
  const posted = crew.filter((member) => member.room === room.id).length;
  const hands = range(Math.max(0, Math.min(more - posted, MOST_CREW - crew.length))).map((index) => ({
    id: `${last.id}_${index + 2}`,
    name: `Hand ${index + 1}`,
    species: last.species,
    room: room.id,
  }));
  return [...crew, ...hands];
}
