import { itemAt } from '../../kernel/lists';
import type { Random } from '../../kernel/random';
import type { Cell } from '../battle/schema';
import { AIRLOCK, emptyRoom, join, measureDepths } from './rooms';
import type { Room } from './schema';

const NAMES = [
  'Galley',
  'Spine',
  'Stores',
  'Bunks',
  'Lab',
  'Reactor',
  'Chapel',
  'Junction',
  'Pumps',
  'Garden',
  'Brig',
  'Armoury',
  'Laundry',
  'Sickbay',
  'Foundry',
  'Library',
  'Cistern',
  'Hangar',
  'Nursery',
  'Morgue',
  'Cellar',
  'Theatre',
];
/** The hull has this many places for each room, and is this many times as long as it is wide. */
const SLACK = 1.25;
const LENGTH_TO_BEAM = 1.7;
/** How often digging goes on from the newest room, which makes corridors, and not from any, which makes branches. */
const WINDING_PERCENT = 60;
const LOOP_PERCENT = 40;
const HEADINGS: Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Connected, with loops wherever the rooms lie so as to allow one. The vault is as deep as any room. */
export function digMaze(count: number, random: Random): { rooms: Room[]; vault: number } {
  const height = Math.max(2, Math.round(Math.sqrt((count * SLACK) / LENGTH_TO_BEAM)));
  const width = Math.ceil((count * SLACK) / height);
  const names = random.shuffled(NAMES);
  const rooms = [emptyRoom('airlock', 'Airlock', [0, Math.floor(height / 2)])];
  const byPlace = new Map([[itemAt(rooms, AIRLOCK).at.join(), AIRLOCK]]);
  const around = ({ at: [x, y] }: Room) =>
    HEADINGS.map(([dx, dy]): Cell => [x + dx, y + dy]).filter(([a, b]) => a >= 0 && b >= 0 && a < width && b < height);

  for (const digging = [AIRLOCK]; rooms.length < count;) {
    const slot = random.chance(WINDING_PERCENT) ? digging.length - 1 : random.between(0, digging.length - 1);
    const from = itemAt(digging, slot);
    const free = around(itemAt(rooms, from)).filter((at) => !byPlace.has(at.join()));
    if (free.length === 0) {
      digging.splice(slot, 1);
      continue;
    }
    const [index, at] = [rooms.length, random.pick(free)];
    const lap = Math.ceil(index / names.length);
    const name = itemAt(names, index % names.length) + (lap > 1 ? ` ${lap}` : '');
    rooms.push(emptyRoom(name.toLowerCase().replace(' ', '_'), name, at));
    byPlace.set(at.join(), index);
    digging.push(index);
    join(rooms, from, index);
  }

  const walls = rooms.flatMap((room, index) =>
    around(room).flatMap((at) => {
      const other = byPlace.get(at.join()) ?? index;
      return other > index && !room.exits.includes(other) ? [{ index, other }] : [];
    }),
  );
  const sure = walls.length > 0 ? random.pick(walls) : null;
  for (const wall of walls) if (wall === sure || random.chance(LOOP_PERCENT)) join(rooms, wall.index, wall.other);

  const vault = measureDepths(rooms).at(-1) ?? AIRLOCK;
  Object.assign(itemAt(rooms, vault), { id: 'vault', name: 'Vault' });
  return { rooms, vault };
}
