// From a derelict file to a maze and a party, or a problem that names its place.
import { itemAt } from '../../kernel/lists';
import { emptyRoom, join, measureDepths } from '../../sims/derelict/rooms';
import type { DerelictFile, Maze, Room } from '../../sims/derelict/schema';
import type { Fighter } from '../../sims/battle/schema';
import { ROOM_KINDS } from '../derelict-content';
import { checkUnique, lookUp } from '../lookup';
import { type Path, Problem } from '../reader/problem';
import { type Catalogue, nameFrom, resolveFighter } from './fighter';

const LARGE_MONSTERS_A_ROOM = 1;

export function resolveParty({ party }: DerelictFile, catalogue: Catalogue): Fighter[] {
  checkUnique(
    party.map(({ id }) => id),
    'id',
    (index) => ['party', index, 'id'],
  );
  const large = party.findIndex(({ size }) => size === 'large');
  if (large >= 0) throw new Problem(['party', large, 'size'], 'a large body does not fit through an airlock.');
  return party.map((design, index) => resolveFighter(design, catalogue, ['party', index]));
}

export function resolveMaze(file: DerelictFile, catalogue: Catalogue): Maze {
  checkUnique(
    file.rooms.map(({ id }) => id),
    'id',
    (index) => ['rooms', index, 'id'],
  );
  checkUnique(
    file.rooms.map(({ at }) => at.join(', ')),
    'place',
    (index) => ['rooms', index, 'at'],
  );
  const rooms = file.rooms.map((design, index) => resolveRoom(design, file, catalogue, ['rooms', index]));
  const indexes = new Map(rooms.map(({ id }, index) => [id, index]));
  file.rooms.forEach(({ exits }, index) => {
    exits.forEach((id, slot) =>
      join(rooms, index, indexes.get(id) ?? rooms.indexOf(lookUp(rooms, id, 'room', ['rooms', index, 'exits', slot]))),
    );
  });

  const [vault, second] = file.rooms.flatMap(({ goal }, index) => (goal ? index : []));
  if (vault === undefined) throw new Problem(['rooms'], 'no room is the vault. Give one "goal": true.');
  if (second !== undefined)
    throw new Problem(['rooms', second, 'goal'], `"${itemAt(rooms, vault).id}" is the vault already. Keep one.`);
  if (!measureDepths(rooms).includes(vault)) {
    throw new Problem(
      ['rooms', vault],
      `the vault "${itemAt(rooms, vault).id}" cannot be reached from "${itemAt(rooms, 0).id}". Add exits that lead to it.`,
    );
  }
  return { name: file.name, rooms, vault };
}

function resolveRoom(
  design: DerelictFile['rooms'][number],
  { party }: DerelictFile,
  catalogue: Catalogue,
  path: Path,
): Room {
  const { id, name = nameFrom(id), at, hazard = null, scrap } = design;
  const monsters = design.monsters.map((monster, index) =>
    resolveFighter(monster, catalogue, [...path, 'monsters', index]),
  );
  const { visible = monsters.length } = design;
  checkUnique(
    [...party, ...monsters].map((fighter) => fighter.id),
    'id',
    (index) => [...path, 'monsters', index - party.length, 'id'],
  );
  if (monsters.filter(({ size }) => size === 'large').length > LARGE_MONSTERS_A_ROOM)
    throw new Problem([...path, 'monsters'], 'a room has space for only one large monster.');
  if (visible > monsters.length)
    throw new Problem([...path, 'visible'], `must be at most ${monsters.length}, which is all of the room's monsters.`);
  const items = design.items.map((item, index) =>
    structuredClone(lookUp(catalogue.items, item, 'item', [...path, 'items', index])),
  );
  const kind = design.kind && lookUp(ROOM_KINDS, design.kind, 'kind of room', [...path, 'kind']);
  if (kind && design.goal) throw new Problem([...path, 'kind'], 'the vault ends the game, so it cannot have a kind.');
  const place = kind && { place: { kind: kind.id, variant: Math.abs(at[0] + at[1]) } };
  return { ...emptyRoom(id, name, at), monsters, visible, hazard, scrap, items, ...place };
}
