import { InputError } from '../content/input-error';
import { matchName, unknownName } from '../content/nearest';
import { itemAt } from '../kernel/lists';
import { quoted } from '../kernel/words';

/** Those of every scenario, so that a link can tell an option from a key that some site has added. */
export const OPTION_NAMES = [
  'away',
  'crew',
  'depth',
  'difficulty',
  'enemy',
  'enemyInterval',
  'flagship',
  'hazard',
  'home',
  'objective',
  'layout',
  'phase',
  'prologue',
  'rank',
  'retreatThreshold',
  'rooms',
  'rules',
  'scaling',
  'seen',
  'ship',
  'support',
  'traits',
] as const;
type OptionName = (typeof OPTION_NAMES)[number];

interface NumberOption {
  least: number;
  most: number;
  fallback: number;
  whole?: boolean;
}

/** Reads a number from a flag, an option or a link. `label` is what the message calls it. */
export function readNumber(
  label: string,
  text: string,
  { least, most, whole }: Omit<NumberOption, 'fallback'>,
): number {
  const value = /^\s*\+?(\d+\.?\d*|\.\d+)(e\d+)?\s*$/i.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
  throw new InputError(
    `${label} must be a ${whole ? 'whole ' : ''}number from ${least} to ${most}, not ${quoted(text)}.`,
  );
}

export function readChoice<Name extends string>(label: string, text: string, names: readonly Name[]): Name {
  const name = matchName(text, names);
  if (name === undefined) throw new InputError(unknownName(label, text, names));
  return name;
}

/** Hands a scenario its options, checked. A scenario declares an option by asking for it. */
export class OptionReader {
  /** Every option asked for, with the value it took. */
  readonly resolved: Record<string, string> = {};
  readonly #given: Record<string, string>;

  constructor(given: Record<string, string>) {
    this.#given = given;
  }

  number(name: OptionName, option: NumberOption): number {
    const value = readNumber(`option ${name}`, this.#text(name) ?? String(option.fallback), option);
    this.resolved[name] = String(value);
    return value;
  }

  choice<Name extends string>(name: OptionName, names: readonly Name[], fallback: Name): Name {
    const value = readChoice(name, this.#text(name) ?? fallback, names);
    this.resolved[name] = value;
    return value;
  }

  /** Free text, which the scenario checks itself. It is blank unless given. */
  text(name: OptionName): string {
    return (this.resolved[name] = this.#text(name)?.trim() ?? '');
  }

  /** A choice among pieces of content, by id. */
  entry<Entry extends { id: string }>(name: OptionName, entries: readonly Entry[], fallback: string): Entry {
    const ids = entries.map(({ id }) => id);
    return itemAt(entries, ids.indexOf(this.choice(name, ids, fallback)));
  }

  /** Any number of pieces of content, with commas between their ids. */
  entries<Entry extends { id: string }>(name: OptionName, entries: readonly Entry[]): Entry[] {
    const ids = entries.map(({ id }) => id);
    const typed = (this.#text(name) ?? '').split(',').filter((text) => text.trim());
    const chosen = typed.map((text) => readChoice(name.replace(/s$/, ''), text.trim(), ids));
    this.resolved[name] = chosen.join(',');
    return chosen.map((id) => itemAt(entries, ids.indexOf(id)));
  }

  rejectUnasked(): void {
    for (const key of Object.keys(this.#given)) readChoice('option', key, Object.keys(this.resolved));
  }

  #text(name: string): string | undefined {
    const [key, twin] = Object.keys(this.#given).filter((given) => matchName(given, [name]));
    if (twin !== undefined) throw new InputError(`option ${name} is given twice. Keep one.`);
    return key === undefined ? undefined : this.#given[key];
  }
}
