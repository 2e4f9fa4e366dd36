import { Random } from '../../../../kernel/random';
import type { AugmentSpec } from '../../../../sims/ship/schema';
import { emblemOf } from './emblem';
import { paintEmblem } from '../../gear/emblems';
import { group, type Part, placed } from '../parts';
import { FOR_ANY_SHIP, machineAround } from './any-ship';
import { FOR_A_BUILD } from './builds';

export const OWN_PICTURES = new Map(Object.entries({ ...FOR_ANY_SHIP, ...FOR_A_BUILD }));

const MACHINES = 12;

/** One with no picture of its own is a machine, with what it works on in its window. */
export function augmentDrawing(augment: AugmentSpec): Part {
  const own = OWN_PICTURES.get(augment.id);
  if (own) return group(own());
  const emblem = placed(0, -2, 0.68, 0, { corners: [], paint: (pen) => paintEmblem(pen, emblemOf(augment)) });
  return group(machineAround(emblem, Random.fromSeed(augment.id).between(0, MACHINES - 1)));
}
