// What earlier choices do to the flagship in one phase. Each change says what it did, so that what is told is true.
import { idFrom } from '../../../kernel/fields';
import { bestOf } from '../../../kernel/lists';
import { clamp } from '../../../kernel/vector';
import { counted } from '../../../kernel/words';
import type { ShipScript, ShipSpec } from '../../ship/schema';
import { deckOf } from '../../ship/state/deck';
import { type SystemId, SYSTEMS } from '../../ship/systems/list';
import { MOST } from '../limits';
import type { VoyageSetup } from '../schema';
import type { LastFight, Person } from '../schema/consequences';
import { byId } from '../store/catalogue';
import { timedSurges, withSurgeHeld } from './surges';

/** However many choices pile up. */
const BOUNDS = { surgesHeld: 2, weakRooms: 3, hull: 10, joiners: 3, leastCrew: 2 };

export interface Foe {
  spec: ShipSpec;
  script: ShipScript;
}

/** `told` has a list of sentences for each of the changes, which is empty for one that made no difference. */
export function changedBy(changes: LastFight[], before: Foe, setup: VoyageSetup): Foe & { told: string[][] } {
  const foe = { spec: { ...before.spec }, script: before.script };
  const held = changes.filter(({ holdsSurge }) => holdsSurge).slice(0, BOUNDS.surgesHeld);
  const joining = changes.filter(({ enemy }) => enemy).slice(0, BOUNDS.joiners);
  const told = changes.map((change) => [
    ...(held.includes(change) ? holdSurge(foe, held.indexOf(change)) : []),
    ...(change.weakRoom ? weaken(foe.spec, change.weakRoom) : []),
    ...(change.hull ? changeHull(foe.spec, change.hull, before.spec.hull) : []),
    ...(change.deserters ? desert(foe.spec, change.deserters, before.spec.crew) : []),
    ...(change.enemy && joining.includes(change) ? enlist(foe.spec, change.enemy, setup) : []),
  ]);
  return { ...foe, told };
}

function holdSurge(foe: Foe, heldBefore: number): string[] {
  if (timedSurges(foe.script).length === 0) return [];
  foe.script = withSurgeHeld(foe.script);
  return [`Its ${heldBefore === 0 ? 'first' : 'second'} surge will not come.`];
}

/** If it has no such system, or that is weak already, its largest sound one suffers. */
function weaken(spec: ShipSpec, wanted: SystemId): string[] {
  const sound = spec.systems.filter(({ id }) => !spec.startsBroken?.[id]);
  const system = sound.find(({ id }) => id === wanted) ?? bestOf(sound, ({ bars }) => bars);
  if (!system || spec.systems.length - sound.length >= BOUNDS.weakRooms) return [];
  const bars = Math.ceil(system.bars / 2);
  spec.startsBroken = { ...spec.startsBroken, [system.id]: bars };
  return [`It starts with ${counted(bars, 'bar')} of ${SYSTEMS[system.id].name} broken.`];
}

function changeHull(spec: ShipSpec, by: number, usual: number): string[] {
  const least = Math.max(Math.ceil(usual / 2), usual - BOUNDS.hull);
  const gain = clamp(spec.hull + by, least, Math.min(MOST.hull, usual + BOUNDS.hull)) - spec.hull;
  spec.hull += gain;
  return gain === 0 ? [] : [`It has ${Math.abs(gain)} ${gain > 0 ? 'more' : 'less'} hull.`];
}

/** The last of its own crew go first. */
function desert(spec: ShipSpec, most: number, own: ShipSpec['crew']): string[] {
  const gone = spec.crew.filter((member) => own.indexOf(member) >= BOUNDS.leastCrew).slice(-most);
  spec.crew = spec.crew.filter((member) => !gone.includes(member));
  return gone.length === 0 ? [] : [`${gone.length} of its crew ${gone.length === 1 ? 'deserts' : 'desert'}.`];
}

/** They join its boarders if it has any, and else wait in its largest empty room. */
function enlist(spec: ShipSpec, { name, species }: Person, setup: VoyageSetup): string[] {
  const spaceIn = ({ id, tiles }: { id: string; tiles: number[] }) =>
    tiles.length - spec.crew.filter(({ room }) => room === id).length;
  const rooms = deckOf(spec).rooms.filter((room) => spaceIn(room) > 0);
  const room = rooms.find(({ system }) => system === 'teleporter') ?? bestOf(rooms, spaceIn);
  if (!room) return [];
  const taken = spec.crew.map((member) => member.id);
  const id = idFrom(`enemy_${name}`, 'enemy', taken);
  spec.crew = [...spec.crew, { id, name, species: byId(setup.species, species), room: room.id }];
  return [`${name} is among its crew.`];
}
