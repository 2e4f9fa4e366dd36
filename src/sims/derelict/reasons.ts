// Why the team chose as it did, in a line.
import { itemAt } from '../../kernel/lists';
import { ROOM_HAZARDS } from './hazards';
import { nerveChance, outlookFor } from './planning';
import { perceivedRating } from './rating';
import { knownMonsters } from './rooms';
import type { Derelict, Room } from './schema';

const NUMBERS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six'];

export function ratingText(rating: number): string {
  return String(Number(rating.toFixed(rating < 1 ? 2 : 1)));
}

export function reasonFor({ plan, rooms, party, threshold, vault }: Derelict): string {
  if (plan.kind === 'recalled') return 'Recalled. We are on our way out.';
  if (plan.door === null) return 'There is no door left to try. We are going home.';
  const room = itemAt(rooms, plan.door);
  const rating = perceivedRating(room, party);
  const sight = `${sightOf(room)}: ${ratingText(rating)}`;
  const odds = Math.round(nerveChance(rating, threshold) * 100);
  switch (plan.kind) {
    case 'ordered':
      return outlookFor(rating, threshold) === 'willing' ? `The ${room.name} it is.` : `${sight}. If you say so.`;
    case 'heal':
      return `${sight}. Too much as we are, but not after a drink.`;
    case 'nerve':
      return `${sight}, and nothing easier. We have the nerve for it.`;
    case 'retreat':
      return `${sight}, and that is the easiest. ${odds > 0 ? `Our nerve had a ${odds}% chance, and failed.` : 'Not a chance.'} We are going home.`;
    case 'explore': {
      const lead =
        plan.door === vault ? 'That is the prize.' : plan.route.length > 1 ? 'Doubling back for it.' : 'Taking it.';
      if (rating > 0) return `${sight}. ${lead}`;
      return `${room.hazard ? `${ROOM_HAZARDS[room.hazard].name} in the ${room.name}, but nothing alive` : `Nothing moving in the ${room.name}`}. ${lead}`;
    }
  }
}

function sightOf(room: Room): string {
  const names = knownMonsters(room).map(({ name }) => name);
  const [first] = names;
  const count = NUMBERS[names.length] ?? String(names.length);
  const what = names.length === 1 ? first : names.every((name) => name === first) ? pluralOf(first ?? '') : 'of them';
  return `${count} ${what} in the ${room.name}${room.status === 'peeked' && !room.exposed ? ', that we can see' : ''}`;
}

function pluralOf(name: string): string {
  return /(s|x|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}
