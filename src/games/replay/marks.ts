// The events worth a mark on a replay's timeline, whichever game they come from.
import type { Message } from '../../kernel/contract';
import { capitalised } from '../../kernel/words';

export interface Marking {
  words: string;
  tone: 'ours' | 'theirs' | 'harm' | 'warn' | 'text';
  /** A turning point, and not only an incident. */
  isMajor: boolean;
}

/** An event's field, as words. It may have been written under other rules, so none is relied on. */
type Field = (name: string) => string;

const major = (words: string, tone: Marking['tone'] = 'text'): Marking => ({ words, tone, isMajor: true });
const minor = (words: string, tone: Marking['tone']): Marking => ({ words, tone, isMajor: false });

const isOurs = (field: Field) => field('side') === 'player';
const hurt = (field: Field) => (isOurs(field) ? 'harm' : 'ours');
const whose = (field: Field) => (isOurs(field) ? 'our' : 'their');

const MARKINGS = new Map<string, (field: Field) => Marking>([
  ['hull_hit', (field) => minor(`${whose(field)} hull is hit, ${field('hull')} left`, hurt(field))],
  ['boarded', (field) => major(`${whose(field)} ship is boarded`, hurt(field))],
  ['crew_died', (field) => ({ words: `${field('name')} dies`, tone: hurt(field), isMajor: isOurs(field) })],
  ['last_move', () => major('they make a last move', 'warn')],
  ['surrender_offered', () => major('they offer to surrender', 'warn')],
  ['fight_ended', (field) => major(field('outcome'))],
  ['death', (field) => minor(`${field('unit')} falls`, 'harm')],
  ['reinforcements_arrived', () => major('reinforcements arrive', 'warn')],
  ['battle_started', () => major('contact', 'warn')],
  ['item_picked_up', (field) => minor(`found: ${field('name')}`, 'ours')],
  ['retreat', () => major('the team turns back', 'warn')],
  ['goal', (field) => major(`goal for the ${field('team')} side`, field('team') === 'home' ? 'ours' : 'theirs')],
  ['penalty', (field) => minor(`penalty for ${field('foul')}`, 'warn')],
  ['phase_started', (field) => major(field('phase'))],
  ['sector_entered', (field) => major(`sector ${field('sector')}`)],
  ['encounter_started', (field) => major(field('name'), 'warn')],
  ['voyage_ended', (field) => major(`${field('outcome')}, scoring ${field('score')}`)],
]);

export function markingOf(event: Message): Marking | null {
  const mark = MARKINGS.get(event.kind);
  if (!mark) return null;
  const fields = new Map<string, unknown>(Object.entries(event));
  const marking = mark((name) => {
    const value = fields.get(name);
    return typeof value === 'string' || typeof value === 'number' ? String(value).replaceAll('_', ' ') : '?';
  });
  return { ...marking, words: capitalised(marking.words) };
}
