// A flagship's gun rooms must be there, and its script must be one that the end of a voyage can rely on.
import { counted, quoted } from '../../kernel/words';
import { GUN_ROOM_BARS } from '../../sims/ship/combat/gun-rooms';
import type { ShipDesign } from '../../sims/ship/schema';
import { deckOf } from '../../sims/ship/state/deck';
import { timedSurges } from '../../sims/voyage/flagship/surges';
import type { FlagshipEntry } from '../flagship-schema';
import { checkUnique, lookUp } from '../lookup';
import { Problem } from '../reader/problem';
import { shipIn } from '../resolve/flagship';

type Phase = FlagshipEntry['phases'][number];

/** Throws a `Problem` whose path starts at the flagship. `checkShip` is what any enemy is held to. */
export function checkFlagship({ phases }: FlagshipEntry, checkShip: (design: ShipDesign) => void): void {
  phases.forEach((phase, index) => {
    try {
      checkShip(shipIn(phase));
      checkGunRooms(phase.design);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw new Problem(['phases', index, 'design', ...error.path], error.message, error.key);
    }
    const path = ['phases', index, 'script'];
    if (timedSurges(phase.script).length === 0)
      throw new Problem(
        path,
        'needs a "surge" that comes "after_seconds" and has a "repeat". Events can hold it back.',
      );
    if (!phase.script.some(({ then }) => then.kind === 'last_stand'))
      throw new Problem(path, 'needs a "last_stand", or the flagship may surrender or leave.');
  });
}

function checkGunRooms(design: Phase['design']): void {
  const { gunRooms, weapons, systems } = design;
  if (!gunRooms) return;
  const holds = deckOf(design).rooms.filter(({ system }) => system === null);
  checkUnique(gunRooms, 'gun room', (slot) => ['gunRooms', slot]);
  gunRooms.forEach((id, slot) => {
    lookUp(holds, id, 'hold', ['gunRooms', slot]);
    if (slot >= weapons.length)
      throw new Problem(['gunRooms', slot], `${quoted(id)} has no weapon to house. Add one, or remove the room.`);
  });
  const least = gunRooms.length * GUN_ROOM_BARS + 1;
  if ((systems.find(({ id }) => id === 'weapons')?.bars ?? 0) < least)
    throw new Problem(
      ['gunRooms'],
      `with ${counted(gunRooms.length, 'gun room')}, Weapons needs at least ${least} bars.`,
    );
}
