// An event must be able to happen, each of its choices to open, and all that it says to count.
import { itemAt } from '../../kernel/lists';
import { quoted } from '../../kernel/words';
import { MOST } from '../../sims/voyage/limits';
import { PROLOGUE_FLAGS } from '../../sims/voyage/prologue';
import type { Choice, ChoiceResult, Sector, WrittenEvent, EventEffects } from '../../sims/voyage/schema';
import { unknownName } from '../nearest';
import type { Lists } from '../packs/schema';
import { type Path, Problem } from '../reader/problem';
import { checkConsequences } from './consequences';
import { flagsNeededBy, homesOf, idsSetBy, placesFor, type Reach } from './event-reach';
import { effectReferences } from '../../sims/voyage/events/effects/table';
import { NEEDS } from '../../sims/voyage/events/needs/table';
import { eachGiven } from '../../sims/voyage/events/references';

const PLACEHOLDERS = ['{who}', '{ship}'];
/** A word with a brace on either side of it, or both. */
const LIKE_A_PLACEHOLDER = /\{+\s*\p{L}[\p{L}\p{N}_]*(?:\s*\}+)?|\p{L}+\}/gu;

/** Throws a `Problem`, placed under `path`. */
export function checkEventUsed(event: WrittenEvent, content: Lists, reach: Reach, path: Path): void {
  checkName(event.name, [...path, 'name']);
  checkText(event.text, [...path, 'text']);
  checkConsequences(event, path, checkText);
  if (event.where === 'quest') checkQuest(event, content, reach, path);
  else checkPlace(event, content, path);
  const places = reach.numbersFor({ ...event, flag: undefined });
  if (places.length === 0) throw new Problem([...path, 'sectors'], whyHidden(event, content, reach));

  const checkFlag = (flag: string | undefined, numbers: number[], at: Path) => {
    if (flag !== undefined && reach.flagFrom(flag, event) > Math.max(...numbers))
      throw new Problem(at, whyUnset(flag, event, content, reach));
  };
  checkFlag(event.flag, places, [...path, 'flag']);
  event.choices.forEach((choice, index) => {
    const at = [...path, 'choices', index];
    for (const flag of flagsNeededBy(choice))
      checkFlag(flag.id, reach.numbersFor(event), [...at, 'needs', ...flag.path]);
    checkChoice(choice, content, at);
    choice.results.forEach((result, slot) => checkResult(result, event, [...at, 'results', slot]));
  });
}

export function checkSectorUsed({ flag, numbers }: Sector, { events }: Lists, reach: Reach, path: Path): void {
  if (flag === undefined) return;
  const setters = events.filter(({ choices }) => idsSetBy(choices, 'flag').includes(flag));
  if (setters.some((event) => reach.numbersFor(event).some((number) => number < Math.max(...numbers)))) return;
  const known = events.flatMap(({ choices }) => idsSetBy(choices, 'flag'));
  const cause =
    setters.length > 0
      ? 'no event can set its flag in an earlier sector.'
      : `no event sets its flag: ${unknownName('flag', flag, known)}`;
  throw new Problem([...path, 'flag'], `this sector stays hidden, since ${cause}`);
}

function checkQuest(event: WrittenEvent, { events, sectors }: Lists, reach: Reach, path: Path): void {
  const given = {
    sectors: event.sectors.length > 0 && !event.storyline,
    earliest: event.earliest > 1,
    latest: event.latest !== undefined,
    flag: event.flag !== undefined,
  };
  for (const [key, isGiven] of Object.entries(given)) {
    if (isGiven)
      throw new Problem([...path, key], 'a quest happens wherever it is marked. Move this to the event that marks it.');
  }
  if (reach.numbersFor(event).length > 0) return;
  const never = (key: keyof WrittenEvent, cause: string) =>
    new Problem([...path, key], `this quest can never happen, since ${cause}`);
  const [due] = reach.numbersFor({ ...event, sectors: [] });
  if (due !== undefined) {
    // It is left to `whyHidden` if one of its sectors would do, were it open.
    if (placesFor(event, sectors).some((number) => number >= due)) return;
    throw never(
      'sectors',
      `it is not due until sector ${due}, and none of its "sectors" comes that late. Add one that does.`,
    );
  }
  if (reach.numbersFor({ ...event, sectors: [], storyline: undefined }).length > 0)
    throw never(
      'storyline',
      'each step needs a later sector, and the one before it comes only in the last. Let that come earlier.',
    );
  const marker = events.find((other) => other !== event && idsSetBy(other.choices, 'quest').includes(event.id));
  const cause = marker
    ? `${quoted(marker.id)} can never get as far as marking it. Fix that event.`
    : `no other event marks it. Give a result the effect "quest": ${quoted(event.id)}.`;
  throw never('where', cause);
}

function checkPlace(event: WrittenEvent, { sectors }: Lists, path: Path): void {
  if (placesFor(event, sectors).length > 0) return;
  const never = (key: keyof WrittenEvent, cause: string) =>
    new Problem([...path, key], `this event can never happen, since ${cause}`);
  if (placesFor({ ...event, latest: undefined }, sectors).length > 0)
    throw never('latest', `it cannot come as early as sector ${event.latest}. Raise it.`);
  const last = Math.max(...homesOf(event, sectors).flatMap(({ numbers }) => numbers));
  if (event.earliest > last)
    throw never('earliest', `none of its "sectors" comes later than number ${last}. Lower it, or add a later sector.`);
  if (placesFor({ ...event, where: 'beacon' }, sectors).length > 0)
    throw never('where', `no sector that it can be in has a ${event.where} beacon. Add a sector that has.`);
  throw never(
    event.sectors.length > 0 ? 'sectors' : 'earliest',
    'it marks a quest, and none begins in the last sector. Let it come earlier.',
  );
}

function whyHidden(event: WrittenEvent, content: Lists, reach: Reach): string {
  const causes = homesOf(event, content.sectors).flatMap(({ id, flag }) =>
    flag
      ? `${quoted(id)} is hidden until a sector after its flag is set, and ${whyUnset(flag, event, content, reach)}`
      : [],
  );
  return `this event can never happen, since ${itemAt(causes, 0)}`;
}

function whyUnset(flag: string, event: WrittenEvent, { events }: Lists, reach: Reach): string {
  const from = reach.flagFrom(flag, event);
  if (from < Infinity)
    return `the flag ${quoted(flag)} cannot be set before sector ${from}, which is too late for this event.`;
  const flagsOf = ({ choices }: WrittenEvent) => idsSetBy(choices, 'flag');
  const setter = events.find((other) => other !== event && flagsOf(other).includes(flag));
  if (setter) return `${quoted(setter.id)} can never get as far as setting the flag ${quoted(flag)}. Fix that event.`;
  if (flagsOf(event).includes(flag))
    return `only this event sets the flag ${quoted(flag)}, and no event comes twice. Set it in another.`;
  const known = new Set([...PROLOGUE_FLAGS, ...events.flatMap(flagsOf)]);
  return `no event sets it: ${unknownName('flag', flag, [...known])}`;
}

function checkChoice({ label, note, needs = {}, cost = {} }: Choice, content: Lists, path: Path): void {
  checkText(label, [...path, 'label']);
  checkText(note, [...path, 'note']);
  const never = (at: Path, cause: string) =>
    new Problem([...path, ...at], `this choice can never open, since ${cause}.`);
  eachGiven(NEEDS, needs, (key, value) => {
    const cause = NEEDS[key].whyNever?.(value, needs, content);
    if (cause) throw never(['needs', key], cause);
  });
  if ((cost.missiles ?? 0) > MOST.missiles)
    throw never(['cost', 'missiles'], `a ship holds at most ${MOST.missiles} missiles`);
}

function checkResult({ text, effects, then }: ChoiceResult, event: WrittenEvent, path: Path): void {
  checkText(text, [...path, 'text']);
  checkName(then?.name, [...path, 'then', 'name']);
  checkText(then?.prize?.text, [...path, 'then', 'prize', 'text']);
  if (then?.kind === 'ship' && then.enemy && then.temperament)
    throw new Problem(
      [...path, 'then', 'temperament'],
      'an "enemy" has a temperament of its own. Keep one of the two.',
    );
  if (then?.kind === 'boarding')
    then.foes?.forEach(({ name }, index) => checkName(name, [...path, 'then', 'foes', index, 'name']));
  const checkEffects = (given: EventEffects, at: Path) => {
    for (const { to, id, path: within } of effectReferences(given)) {
      if (to === 'name') checkName(id, [...at, ...within]);
      if (to === 'quest' && id === event.id)
        throw new Problem([...at, ...within], 'no event comes twice, so one cannot mark itself.');
    }
  };
  checkEffects(effects, [...path, 'effects']);
  checkEffects(then?.prize?.effects ?? {}, [...path, 'then', 'prize', 'effects']);
}

function checkText(text: string | undefined, path: Path): void {
  const typo = text?.match(LIKE_A_PLACEHOLDER)?.find((found) => !PLACEHOLDERS.includes(found));
  if (typo) throw new Problem(path, unknownName('placeholder', typo, PLACEHOLDERS));
}

function checkName(name: string | undefined, path: Path): void {
  const found = PLACEHOLDERS.find((placeholder) => name?.includes(placeholder));
  if (found)
    throw new Problem(path, `${found} is filled in only in a text, a label or a note. Remove it from the name.`);
}
