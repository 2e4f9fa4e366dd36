// Things on the floor. Each is a mark in the map, so whatever copies or previews a map has them too.
import { TERRAIN } from '../../crew/schema';

interface ThingKind {
  name: string;
  /** One for each state that it can be in. */
  marks: string;
  /** Who cannot enter its cell. */
  stops: 'nobody' | 'enemy' | 'all';
  blocksSight: boolean;
}

export const THINGS = {
  airlock: { name: 'Airlock', marks: '@', stops: 'all', blocksSight: true },
  canister: { name: 'Canister', marks: '!', stops: 'all', blocksSight: false },
  open_door: { name: 'Open door', marks: '/', stops: 'nobody', blocksSight: false },
  /** Its mark is the blows that it will still take. */
  shut_door: { name: 'Shut door', marks: '1234', stops: 'enemy', blocksSight: true },
  /** What boarders come for: whole, damaged, and then wrecked. */
  console: { name: 'Console', marks: '$&%', stops: 'nobody', blocksSight: false },
} as const satisfies Record<string, ThingKind>;
export type Thing = keyof typeof THINGS;

export const CANISTER = { damage: 35, type: 'heat', cells: 1 } as const;
export const DOOR_BLOWS = { usual: 2, most: THINGS.shut_door.marks.length };

const KINDS: Thing[] = ['airlock', 'canister', 'open_door', 'shut_door', 'console'];
const BY_MARK = new Map(KINDS.flatMap((thing) => Array.from(THINGS[thing].marks, (mark) => [mark, thing] as const)));

export function thingMarked(mark: string): Thing | undefined {
  return BY_MARK.get(mark);
}

/** Nobody can stand in it. */
export function isSolid(mark: string): boolean {
  const thing = thingMarked(mark);
  return thing ? THINGS[thing].stops === 'all' : mark === TERRAIN.wall;
}

/** Until a shut door gives, or a console is wrecked. 0 for anything else. */
export function blowsLeft(mark: string): number {
  const { marks } = THINGS.console;
  if (thingMarked(mark) === 'console') return marks.length - 1 - marks.indexOf(mark);
  return thingMarked(mark) === 'shut_door' ? Number(mark) : 0;
}
