import type { DerelictSummary } from '../../../../sims/derelict/summary';
import { isPointer } from '../../../input/device';
import { type Hints, useHints } from '../../../input/hints';
import { PALETTE, type Tone } from '../../../theme/palette';
import { useDerelict } from '../connection';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { nameIn } from './log-words';
import type { Journal } from '../useJournal';

function overruling({ device, press, confirm }: Hints): string {
  if (isPointer(device)) return `${press} a room next door`;
  return `Pick a room with the ${device === 'gamepad' ? 'stick' : 'arrows'} and ${confirm}`;
}

/** One for each of the first rooms. */
const lessons = (hints: Hints) => [
  `The team makes for the vault by itself. ${overruling(hints)} to overrule it. ${hints.says('pause', 'pauses.')}`,
  'A door’s number is the danger in view: 1 is an even fight, and more may be hiding.',
  'Wounds last. Recall the team between fights, and it keeps what it carries.',
  `The team puts on better gear as it finds it. Open Gear${hints.aside('item')} to choose for yourself.`,
];
const FIRST_FIGHT = 'Lead the fight yourself, watch the team fight it, or settle it at once.';

/** What the last fight came to, or else a lesson. */
export function Advice({ journal, className }: { journal: Journal; className?: string }) {
  const summary = useDerelict((scene) => scene.summary);
  const isReplay = useIsReplay();
  const [words, tone] = adviceFor(summary, journal, useHints());
  return (
    <p role="status" className={className} style={{ color: PALETTE[tone] }}>
      {/* Only a fight's result is no lesson. */}
      {isReplay && !(summary.plan && summary.fight) ? '' : words}
    </p>
  );
}

/** The rooms that the team would never search, if it now took its own way into a vault with an objective. */
export function roomsMissed({ plan, rooms }: DerelictSummary): string[] {
  const isLast = rooms.some(({ id, hasObjective }) => hasObjective && id === plan?.route[0]);
  if (!isLast || plan?.kind === 'ordered') return [];
  return rooms.filter(({ isUnsearched, status }) => isUnsearched && status !== 'cleared').map(({ name }) => name);
}

function adviceFor(summary: DerelictSummary, journal: Journal, hints: Hints): [string, Tone] {
  const { plan, fight, fights, path, party, choice } = summary;
  const missed = roomsMissed(summary);
  if (choice) return ['', 'text'];
  if (missed.length > 0)
    return [`The team waits, because the vault ends the visit. Not yet searched: ${missed.join(', ')}.`, 'warn'];
  if (!plan) return [fights.length === 1 ? FIRST_FIGHT : '', 'text'];
  if (!fight) return [lessons(hints)[path.length - 1 - fights.length] ?? '', 'text'];
  const dead = fight.units.filter(({ side, status }) => side === 'player' && status === 'dead');
  const mourning = dead.length > 0 ? `Fallen: ${dead.map(({ id }) => nameIn(party, id)).join(', ')}. ` : '';
  if (fights.at(-1)?.outcome !== 'victory') return [`${mourning}The team fell back from the ${fight.name}.`, 'warn'];
  return [`${mourning}${fight.name} cleared. ${spoilsOf(journal)}`, dead.length > 0 ? 'warn' : 'power'];
}

function spoilsOf(journal: Journal): string {
  const since = journal.slice(journal.findLastIndex(({ event }) => event.kind === 'battle_ended'));
  const spoils = since.flatMap(({ event }) =>
    event.kind === 'loot_dropped' ? event.name : event.kind === 'scrap_found' ? `${event.scrap} scrap` : [],
  );
  return spoils.length > 0 ? `Spoils: ${spoils.join(', ')}.` : 'Nothing dropped.';
}
