import type { Outcome } from '../../../../kernel/contract';
import { ROOM_HAZARDS } from '../../../../sims/derelict/hazards';
import { ratingText } from '../../../../sims/derelict/reasons';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import type { Tone } from '../../../theme/palette';
import type { OwnEvent } from '../useJournal';

export const FIGHT_ENDINGS: Record<Outcome, [words: string, tone: Tone]> = {
  victory: ['Won', 'power'],
  defeat: ['Lost', 'harm'],
  fled: ['Ran', 'warn'],
  draw: ['Withdrew', 'warn'],
};

export function nameIn(things: readonly { id: string; name: string }[], id: string): string {
  return things.find((thing) => thing.id === id)?.name ?? id;
}

/** Null for what the deck plan shows better, or the next line says anyway. */
export function tell(event: OwnEvent, { rooms, party }: DerelictSummary): [words: string, tone: Tone] | null {
  switch (event.kind) {
    case 'room_entered':
      return [`Into the ${nameIn(rooms, event.room)}.`, 'dim'];
    case 'battle_started': {
      const [seen, really] = [ratingText(event.perceived), ratingText(event.actual)];
      return [`Contact. Danger ${really}${seen === really ? '' : `, not ${seen}`}.`, 'theirs'];
    }
    case 'battle_ended': {
      const [words, tone] = FIGHT_ENDINGS[event.outcome];
      return [`${words}${tone === 'warn' ? ' from' : ''} the ${nameIn(rooms, event.room)}.`, tone];
    }
    case 'retreat':
      return ['The team turns for home.', 'warn'];
    case 'room_searched':
      return [`${nameIn(rooms, event.room)}: ${event.text}`, 'text'];
    case 'monsters_scattered':
      return event.toVault
        ? ['They have gone to guard the vault.', 'theirs']
        : ['They take one look at us, and scatter.', 'power'];
    case 'door_opened':
      return [`The door to the ${nameIn(rooms, event.room)} is ${event.by === 'cut' ? 'cut' : 'hacked'} open.`, 'ours'];
    case 'scouted':
      return ['The drone has been to the vault.', 'ours'];
    case 'teleported':
      return ['The Teleporter brings the team home.', 'ours'];
    case 'hazard_met':
      return [`${ROOM_HAZARDS[event.hazard].name}: ${nameIn(party, event.unit)} takes ${event.damage}.`, 'harm'];
    case 'scrap_found':
      return [`Found ${event.scrap} scrap.`, 'warn'];
    case 'item_picked_up':
      return [event.unit ? `${nameIn(party, event.unit)} picks up ${event.name}.` : `${event.name} is stowed.`, 'text'];
    case 'item_equipped':
      return [`${nameIn(party, event.unit)} equips ${event.name}.`, 'ours'];
    case 'health_potion_used':
      return [`${nameIn(party, event.unit)} drinks, and heals ${event.amount}.`, 'power'];
    default:
      return null;
  }
}
