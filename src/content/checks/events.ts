// Every id that an event names must exist.
import type { Needs, WrittenEvent } from '../../sims/voyage/schema';
import { lookUp } from '../lookup';
import { type Path, Problem } from '../reader/problem';
import { effectReferences } from '../../sims/voyage/events/effects/table';
import { needReferences, NEEDS } from '../../sims/voyage/events/needs/table';
import { eachGiven, LISTS, type Reference } from '../../sims/voyage/events/references';
import { byId } from '../../sims/voyage/store/catalogue';

type Entries = readonly { id: string }[];
type Referable = Record<
  'weapons' | 'drones' | 'augments' | 'hazards' | 'items' | 'species' | 'enemies' | 'monsters' | 'sectors',
  Entries
> & {
  events: readonly WrittenEvent[];
};

/** Throws a `Problem`, placed under `path`. */
export function checkEvent(event: WrittenEvent, content: Referable, path: Path): void {
  event.sectors.forEach((id, index) => lookUp(content.sectors, id, 'sector', [...path, 'sectors', index]));
  if (event.speaker?.species)
    lookUp(content.species, event.speaker.species, 'species', [...path, 'speaker', 'species']);
  event.consequences?.forEach(({ lastFight }, index) => {
    for (const role of ['ally', 'enemy'] as const) {
      const at = [...path, 'consequences', index, 'lastFight', role, 'species'];
      if (lastFight?.[role]) lookUp(content.species, lastFight[role].species, 'species', at);
    }
  });
  event.choices.forEach(({ needs, results }, choice) => {
    const at = [...path, 'choices', choice];
    if (needs) checkNeeds(needs, content, [...at, 'needs']);
    results.forEach(({ effects, then }, result) => {
      const within = [...at, 'results', result];
      checkReferences(effectReferences(effects), content, [...within, 'effects']);
      if (then?.prize)
        checkReferences(effectReferences(then.prize.effects), content, [...within, 'then', 'prize', 'effects']);
      if (then?.kind === 'ship' && then.enemy)
        lookUp(content.enemies, then.enemy, 'enemy', [...within, 'then', 'enemy']);
      if (then?.kind === 'ship' && then.hazard)
        lookUp(content.hazards, then.hazard, 'hazard', [...within, 'then', 'hazard']);
      if (then?.kind === 'boarding')
        then.foes?.forEach(({ monster }, foe) =>
          lookUp(content.monsters, monster, 'monster', [...within, 'then', 'foes', foe, 'monster']),
        );
    });
  });
}

function checkNeeds(needs: Needs, content: Referable, path: Path): void {
  checkReferences(needReferences(needs), content, path);
  eachGiven(NEEDS, needs, (key) => {
    const reason = NEEDS[key].whyInvalid?.(needs);
    if (reason) throw new Problem([...path, key], reason);
  });
}

function checkReferences(references: Required<Reference>[], content: Referable, path: Path): void {
  for (const { to, id, path: within } of references) {
    const [list, at] = [LISTS[to], [...path, ...within]];
    if (list) lookUp(content[list.key], id, list.what, at);
    if (to === 'quest' && byId(content.events, id).where !== 'quest')
      throw new Problem(at, `the event "${id}" must have "where": "quest".`);
  }
}
