// What a team remembers of the ship, and what it gives for a win.
import { itemAt } from '../../../kernel/lists';
import type { Team } from '../../hockey/schema';
import { findMember, whyCrewIsFull } from '../crew';
import { hasRoomForPerk } from '../perks';
import type { Backing, EventEffects, GuestPrize, Member, Voyage } from '../schema';
import { FINAL_ROUND } from './season';

/** For each earlier match in which the ship backed the team. */
const GIFT = { fuel: 1, hull: 2 };

function backingsOf({ season }: Voyage, id: string): Backing[] {
  return season?.backed.filter(({ team }) => team === id) ?? [];
}

/** From its supporters, if it wins with the ship's backing. */
export function giftFrom(voyage: Voyage, id: string): typeof GIFT | null {
  const times = backingsOf(voyage, id).length;
  return times > 0 ? { fuel: GIFT.fuel * times, hull: GIFT.hull * times } : null;
}

/** What a win with this guest on the ice pays. */
export function prizeFor(voyage: Voyage, id: string, guest: Member, round: number | undefined): GuestPrize {
  if (round === FINAL_ROUND) return 'augment';
  const hasWonWithCrew = backingsOf(voyage, id).some((backing) => backing.won && backing.guest);
  return !hasRoomForPerk(guest) || (hasWonWithCrew && !whyCrewIsFull(voyage)) ? 'recruit' : 'perk';
}

export function awardOf(prize: GuestPrize, { sheet }: Member): { text: string; effects: EventEffects } {
  switch (prize) {
    case 'perk':
      return {
        text: `${sheet.name} has picked something up in the dressing room, and for once it is not catching.`,
        effects: { perk: { crew: sheet.id } },
      };
    case 'recruit':
      return {
        text: `Two of the reserves have been talking to ${sheet.name}, and have packed. The coach can spare one.`,
        effects: { oneOf: [{ kind: 'crew' }, { kind: 'crew' }] },
      };
    case 'augment':
      return {
        text: `${sheet.name} is handed the cup. The sponsors have filled it with ship's parts.`,
        effects: { oneOf: [{ kind: 'augment' }, { kind: 'augment' }, { kind: 'augment' }] },
      };
  }
}

/** Null if the ship is nothing to them. */
export function memoryOf(voyage: Voyage, { id, roster }: Team): string | null {
  const backings = backingsOf(voyage, id);
  const latest = backings.at(-1);
  if (!latest)
    return voyage.season?.backed.some(({ against }) => against === id)
      ? `You bet against them once. ${itemAt(roster, 1).name} has your picture on a locker, with holes in it.`
      : null;
  const guest = backings.findLast((backing) => backing.guest)?.guest;
  if (guest && !findMember(voyage, guest.id))
    return `They ask after ${guest.name}. You tell them. The shirt stays on its peg tonight.`;
  if (guest) return `They have kept ${guest.name}'s shirt, and very nearly washed it.`;
  return latest.won
    ? 'They won when you last backed them, and have decided that you are lucky.'
    : 'You backed them and they lost. Nobody else came back, so they have saved you a seat.';
}
