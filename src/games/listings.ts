import type { TextFile } from '../content/reader/text';
import { loadNamedGame, scenariosIn } from './named';
import { readChoice } from './options';
import { openPacks } from './packs';
import { SCENARIOS } from './scenarios';

export interface Entry {
  id: string;
  name: string;
  description: string;
}

export async function listEntries(what: string, files: TextFile[] = []): Promise<Entry[]> {
  const { KINDS } = await import('../content/packs/schema');
  const kind = readChoice('list', what, [...KINDS, 'feats', 'ranks']);
  const packs = await openPacks(files);
  if (kind === 'feats') return (await import('../content/feat-content')).FEATS;
  if (kind === 'ranks') {
    const { RANKS } = await import('../content/rule-content');
    return RANKS.map(({ name, description }, index) => ({ id: String(index + 1), name, description }));
  }
  if (kind === 'scenarios') {
    const all = [...SCENARIOS.map(({ id, name, blurb }) => ({ id, name, description: blurb })), ...scenariosIn(packs)];
    const latest = new Map(all.map((entry) => [entry.id, entry]));
    return Promise.all(Array.from(latest.values(), (entry) => withOptions(entry, files)));
  }
  const content = (await import('../content/packs/everything')).everythingWith(packs);
  const { abilityWords, perkText } = await import('../sims/ship/modifiers/words');
  const saying = <Thing extends Entry>(thing: Thing, rules = '') => ({
    ...thing,
    description: `${thing.description} ${rules}`.trim(),
  });
  if (kind === 'perks') return content.perks.map((perk) => saying(perk, perkText(perk)));
  if (kind === 'species')
    return content.species.map((one) =>
      saying(one, one.ability && `${one.ability.name}: ${abilityWords(one.ability)}`),
    );
  return kind === 'events'
    ? content.events.map(({ id, name, text, where }) => ({ id, name, description: text, where }))
    : content[kind];
}

async function withOptions({ id, name, description }: Entry, files: TextFile[]) {
  const { options } = (await loadNamedGame(id, {}, files)).recipe;
  const defaults = Object.entries(options).map(([key, value]) => (value === '' ? key : `${key}=${value}`));
  return {
    id,
    name,
    description: defaults.length > 0 ? `${description} Options: ${defaults.join(', ')}`.trim() : description,
    options,
  };
}
