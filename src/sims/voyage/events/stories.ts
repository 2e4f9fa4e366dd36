// Events: drawing one, and answering it.
import { copyState } from '../../../kernel/copy';
import { MOST_PROSE_CHARACTERS } from '../../../kernel/fields';
import { sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { byId } from '../store/catalogue';
import { whyNoBerth } from '../crew';
import { applyEffects, featuredMember } from './effects';
import { settled } from './finds';
import { areMet, memberFor, needsInWords } from './needs';
import { nextStream, note } from '../map/place';
import {
  type Choice,
  type CommandOf,
  type Ruling,
  type Story,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
  SECTORS_IN_A_VOYAGE,
} from '../schema';
import { overflowOf } from './spoils';

/** How much likelier than the rest an event is when it belongs to the sector, or follows from an earlier one. */
const WEIGHTS = { anywhere: 1, local: 4, sequel: 14 };
export const COSTS = ['scrap', 'fuel', 'missiles'] as const;

/** None comes twice in a voyage. False if there is none left to tell. */
export function drawStory(voyage: Voyage, where: Story['where'], context: VoyageContext): boolean {
  const { seen, flags, sector, chart } = voyage;
  const open = context.setup.stories.filter(
    (story) =>
      story.where === where &&
      story.earliest <= sector &&
      !seen.includes(story.id) &&
      (story.sectors.length === 0 || story.sectors.includes(chart.sector)) &&
      (sector < SECTORS_IN_A_VOYAGE || !startsQuest(story)) &&
      (!story.flag || flags.includes(story.flag)),
  );
  const weightOf = ({ flag, sectors }: Story) => WEIGHTS[flag ? 'sequel' : sectors.length > 0 ? 'local' : 'anywhere'];
  const story = pickByWeight(open, weightOf, nextStream(voyage, context));
  if (story) beginStory(voyage, story.id, context);
  return story !== undefined;
}

/** In the last sector there might be nowhere left for it to end. */
export function startsQuest({ choices }: Story): boolean {
  return choices.some(({ results }) =>
    results.some(({ effects, then }) => effects.quest ?? then?.prize?.effects.quest),
  );
}

export function beginStory(voyage: Voyage, id: string, context: VoyageContext): void {
  voyage.seen.push(id);
  voyage.featured = nextStream(voyage, context).pick(voyage.crew).sheet.id;
  voyage.scene = { kind: 'story', id };
  context.emit({ kind: 'event_started', id });
}

/** Fills in who the text is about, and the ship's name. */
export function personalised(text: string, who: string, { ship }: VoyageSetup): string {
  return text.replaceAll(/\{(who|ship)\}/g, (_, word) => (word === 'who' ? who : ship.name));
}

export function whyClosed(voyage: Voyage, story: Story, choice: Choice, setup: VoyageSetup): string | null {
  const { needs, cost = {}, results } = choice;
  if (needs && !areMet(voyage, needs, setup)) return `Needs ${needsInWords(needs, setup).join(' and ')}.`;
  const lacking = COSTS.find((supply) => (cost[supply] ?? 0) > voyage[supply]);
  if (lacking) return `It takes ${cost[lacking]} ${lacking}, and you have ${voyage[lacking]}.`;
  // The default stays open, so that a full ship can always go on.
  const isDefault = choice === story.choices.find((other) => !other.needs && !other.cost);
  return !isDefault && results.every(({ effects }) => effects.recruit && !effects.crew) ? whyNoBerth(voyage) : null;
}

export function choose(voyage: Voyage, command: CommandOf<'choose'>, setup: VoyageSetup): Ruling {
  if (voyage.scene.kind !== 'story') return 'There is no choice to make.';
  const story = byId(setup.stories, voyage.scene.id);
  const choice = story.choices[command.choice];
  if (!choice) return `The choices here are numbered from 0 to ${story.choices.length - 1}.`;
  return (
    whyClosed(voyage, story, choice, setup) ??
    ((context) => {
      context.emit({ kind: 'choice_made', id: story.id, choice: command.choice });
      answer(voyage, story, choice, context);
    })
  );
}

function answer(
  voyage: Voyage,
  story: Story,
  { label, needs, cost = {}, results }: Choice,
  context: VoyageContext,
): void {
  const { setup } = context;
  const random = nextStream(voyage, context);
  const result = pickByWeight(results, ({ weight }) => weight, random);
  if (!result) throw new Error(`A choice of "${story.id}" has no result.`);
  const { sheet } = memberFor(voyage, needs) ?? featuredMember(voyage);
  const told = (text: string) => personalised(text, sheet.name, setup);
  voyage.featured = sheet.id;
  note(voyage, `${story.name}: ${told(label)}`);
  const paid = Object.fromEntries(COSTS.map((supply) => [supply, -(cost[supply] ?? 0)]));
  const lines = applyEffects(voyage, [paid], context);
  const gains = settled(voyage, result.effects, setup, random);
  // Gear that does not fit waits as a reward, so that room can be made for it.
  const overflow = overflowOf(voyage.ship, gains);
  for (const effects of gains) for (const { goods } of overflow) delete effects[goods];
  lines.push(...applyEffects(voyage, gains, context));
  const next = copyState(result.then) ?? null;
  if (next?.prize) next.prize.text = told(next.prize.text).slice(0, MOST_PROSE_CHARACTERS).trim();
  const telling = { title: story.name, text: told(result.text), lines, next };
  const spoils = overflow.map(({ goods, id }) => ({ [goods]: id }));
  voyage.scene = spoils.length > 0 ? { kind: 'reward', ...telling, spoils } : { kind: 'report', ...telling };
}

function pickByWeight<Item>(items: Item[], weightOf: (item: Item) => number, random: Random): Item | undefined {
  let left = random.next() * sumOf(items, weightOf);
  return items.find((item) => (left -= weightOf(item)) < 0);
}
