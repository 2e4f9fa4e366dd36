// Every id that an event names must exist.
import { ANY, type EventEffects, type Needs, type WrittenEvent } from '../../sims/voyage/schema';
import { lookUp } from '../lookup';
import { type Path, Problem } from '../reader/problem';

type Entries = readonly { id: string }[];
type Referable = Record<
  'weapons' | 'drones' | 'augments' | 'items' | 'species' | 'enemies' | 'monsters' | 'sectors',
  Entries
> & {
  events: readonly WrittenEvent[];
};

const GEAR = { weapon: 'weapons', drone: 'drones', augment: 'augments', item: 'items' } as const;

/** Throws a `Problem`, placed under `path`. */
export function checkEvent(event: WrittenEvent, content: Referable, path: Path): void {
  event.sectors.forEach((id, index) => lookUp(content.sectors, id, 'sector', [...path, 'sectors', index]));
  event.choices.forEach(({ needs, results }, choice) => {
    const at = [...path, 'choices', choice];
    if (needs) checkNeeds(needs, content, [...at, 'needs']);
    results.forEach(({ effects, then }, result) => {
      const within = [...at, 'results', result];
      checkEffects(effects, content, [...within, 'effects']);
      if (then?.prize) checkEffects(then.prize.effects, content, [...within, 'then', 'prize', 'effects']);
      if (then?.kind === 'ship' && then.enemy)
        lookUp(content.enemies, then.enemy, 'enemy', [...within, 'then', 'enemy']);
      if (then?.kind === 'boarding')
        then.foes?.forEach(({ monster }, foe) =>
          lookUp(content.monsters, monster, 'monster', [...within, 'then', 'foes', foe, 'monster']),
        );
    });
  });
}

function checkNeeds({ species, item, augment, system, bars }: Needs, content: Referable, path: Path): void {
  if (species) lookUp(content.species, species, 'species', [...path, 'species']);
  if (item) lookUp(content.items, item, 'item', [...path, 'item']);
  if (augment) lookUp(content.augments, augment, 'augment', [...path, 'augment']);
  if (bars && !system) throw new Problem([...path, 'bars'], 'counts the bars of a system. Add a "system".');
}

function checkEffects(effects: EventEffects, content: Referable, path: Path): void {
  for (const key of ['weapon', 'drone', 'augment', 'item'] as const) {
    const id = effects[key];
    if (id && id !== ANY) lookUp(content[GEAR[key]], id, key, [...path, key]);
  }
  const { recruit, quest } = effects;
  if (recruit && recruit.species !== ANY)
    lookUp(content.species, recruit.species, 'species', [...path, 'recruit', 'species']);
  if (quest && lookUp(content.events, quest, 'event', [...path, 'quest']).where !== 'quest')
    throw new Problem([...path, 'quest'], `the event "${quest}" must have "where": "quest".`);
}
