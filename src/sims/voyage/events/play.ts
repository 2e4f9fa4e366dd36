// Events: drawing one, and answering it.
import { copyState } from '../../../kernel/copy';
import { MOST_PROSE_CHARACTERS } from '../../../kernel/fields';
import { byId } from '../store/catalogue';
import { whyCrewIsFull, featuredMember } from '../crew';
import { sight } from '../encounters/enemies';
import { nextStream, note } from '../map/place';
import { belongsIn } from '../map/quests';
import {
  type Choice,
  type CommandOf,
  type Ruling,
  type WrittenEvent,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
  SECTORS_IN_A_VOYAGE,
} from '../schema';
import { personalised } from './personalised';
import { overflowOf } from './spoils';
import { splitPicks } from './effects/one-of';
import { applyEffects, settled, effectReferences } from './effects/table';
import { areMet, memberFor, needsInWords } from './needs/table';
import type { Reference } from './references';
import { memoised } from '../../../kernel/memo';

/** How much likelier than the rest an event is when it belongs to the sector, or follows from an earlier one. */
const WEIGHTS = { anywhere: 1, storyline: 2, local: 5, sequel: 30 };
export const COSTS = ['scrap', 'fuel', 'missiles'] as const;

/** None comes twice in a voyage. False if there is none left to tell. */
export function drawEvent(voyage: Voyage, where: WrittenEvent['where'], context: VoyageContext): boolean {
  const { seen, flags, sector, chart } = voyage;
  const open = context.setup.stories.filter(
    (event) =>
      event.where === where &&
      event.earliest <= sector &&
      sector <= (event.latest ?? SECTORS_IN_A_VOYAGE) &&
      !seen.includes(event.id) &&
      belongsIn(event, chart.sector) &&
      (sector < SECTORS_IN_A_VOYAGE || !startsQuest(event)) &&
      (!event.flag || flags.includes(event.flag)),
  );
  const weightOf = ({ flag, sectors, storyline }: WrittenEvent) =>
    WEIGHTS[flag ? 'sequel' : sectors.length > 0 ? 'local' : storyline ? 'storyline' : 'anywhere'];
  const event = nextStream(voyage, context).weighted(freshest(open, context.setup), weightOf);
  if (event) beginEvent(voyage, event.id, context);
  return event !== undefined;
}

/** Those that no earlier voyage has shown, or else the ones shown longest ago. What the story calls for always stays. */
function freshest(events: WrittenEvent[], { seenBefore }: VoyageSetup): WrittenEvent[] {
  const isCalledFor = ({ flag, storyline }: WrittenEvent) => Boolean(flag ?? storyline);
  const ordinary = events.filter((event) => !isCalledFor(event));
  const unseen = ordinary.filter(({ id }) => !seenBefore.includes(id));
  const oldest = () =>
    ordinary
      .toSorted((a, b) => seenBefore.indexOf(a.id) - seenBefore.indexOf(b.id))
      .slice(0, Math.ceil(ordinary.length / 2));
  return [...events.filter(isCalledFor), ...(unseen.length > 0 ? unseen : oldest())];
}

/** In the last sector there might be nowhere left for it to end. */
export const startsQuest = memoised(({ choices }: WrittenEvent) =>
  choices.flatMap(referencesOf).some(({ to }) => to === 'quest'),
);

/** All that a choice's effects name, those of its prizes too. */
export function referencesOf({ results }: Choice): Reference[] {
  return results.flatMap(({ effects, then }) => [effects, then?.prize?.effects ?? {}].flatMap(effectReferences));
}

export function beginEvent(voyage: Voyage, id: string, context: VoyageContext): void {
  voyage.seen.push(id);
  voyage.featured = nextStream(voyage, context).pick(voyage.crew).sheet.id;
  voyage.scene = { kind: 'story', id };
  voyage.look = { kind: 'event', id };
  context.emit({ kind: 'event_started', id });
}

export function whyClosed(voyage: Voyage, event: WrittenEvent, choice: Choice, setup: VoyageSetup): string | null {
  const { needs, cost = {}, results } = choice;
  if (needs && !areMet(voyage, needs, setup)) return `Needs ${needsInWords(needs, setup).join(' and ')}.`;
  const lacking = COSTS.find((supply) => (cost[supply] ?? 0) > voyage[supply]);
  if (lacking) return `It takes ${cost[lacking]} ${lacking}, and you have ${voyage[lacking]}.`;
  // The default stays open, so that a full ship can always go on.
  const isDefault = choice === event.choices.find((other) => !other.needs && !other.cost);
  return !isDefault && results.every(({ effects }) => effects.recruit && !effects.crew) ? whyCrewIsFull(voyage) : null;
}

export function choose(voyage: Voyage, command: CommandOf<'choose'>, setup: VoyageSetup): Ruling {
  if (voyage.scene.kind !== 'story') return 'There is no choice to make.';
  const event = byId(setup.stories, voyage.scene.id);
  const choice = event.choices[command.choice];
  if (!choice) return `The choices here are numbered from 0 to ${event.choices.length - 1}.`;
  return (
    whyClosed(voyage, event, choice, setup) ??
    ((context) => {
      context.emit({ kind: 'choice_made', id: event.id, choice: command.choice });
      answer(voyage, event, choice, context);
    })
  );
}

function answer(
  voyage: Voyage,
  event: WrittenEvent,
  { label, needs, cost = {}, results }: Choice,
  context: VoyageContext,
): void {
  const { setup } = context;
  const random = nextStream(voyage, context);
  const result = random.weighted(results, ({ weight }) => weight);
  if (!result) throw new Error(`A choice of "${event.id}" has no result.`);
  const { sheet } = memberFor(voyage, needs) ?? featuredMember(voyage);
  const filledIn = (text: string) => personalised(text, sheet.name, setup);
  voyage.featured = sheet.id;
  note(voyage, `${event.name}: ${filledIn(label)}`);
  const paid = Object.fromEntries(COSTS.map((supply) => [supply, -(cost[supply] ?? 0)]));
  const lines = applyEffects(voyage, [paid], context);
  const { rest: gains, picks } = splitPicks(settled(voyage, result.effects, setup, random));
  // Gear that does not fit waits as a reward, so that room can be made for it.
  const overflow = overflowOf(voyage.ship, gains);
  for (const effects of gains) for (const { goods } of overflow) delete effects[goods];
  lines.push(...applyEffects(voyage, gains, context));
  const next = copyState(result.then) ?? null;
  if (next?.prize) next.prize.text = filledIn(next.prize.text).slice(0, MOST_PROSE_CHARACTERS).trim();
  if (next?.kind === 'ship') lines.push(...sight(voyage, next, context).lines);
  const report = { title: event.name, text: filledIn(result.text), lines, next };
  const spoils = [...overflow.map(({ goods, id }) => ({ [goods]: id })), ...picks];
  voyage.scene = spoils.length > 0 ? { kind: 'reward', ...report, spoils } : { kind: 'report', ...report };
}
