import { fittedName, idFrom, normalId } from '../../kernel/fields';
import type { Ability, Item } from '../../sims/crew/schema';
import { newSheet, statOf } from '../../sims/crew/sheet';
import type { Fighter, MonsterDesign, UnitDesign } from '../../sims/battle/schema';
import { checkUnique, lookUp } from '../lookup';
import { type Path, Problem } from '../reader/problem';

export interface Catalogue {
  items: Item[];
  abilities: Ability[];
  monsters: MonsterDesign[];
}

/** Looks up a design's ids, and fills in what it leaves out. `path` is the design's place, for messages. */
export function resolveFighter(own: UnitDesign, catalogue: Catalogue, path: Path): Fighter {
  const template =
    own.monster === undefined ? undefined : lookUp(catalogue.monsters, own.monster, 'monster', [...path, 'monster']);
  const design = { ...template, ...own };
  const { id, stats, weapon, armor, items = [], abilities = [], loot = [] } = design;
  if (!stats) throw new Problem(path, 'needs "stats", or a "monster" to take them from.');

  const weapons = catalogue.items.filter((item) => item.slot === 'weapon');
  const armours = catalogue.items.filter((item) => item.slot === 'armor');
  const fighter: Fighter = structuredClone({
    ...newSheet(id, design.name ?? nameFrom(id), stats),
    description: design.description ?? '',
    size: design.size ?? 'medium',
    look: design.look ?? null,
    prey: design.prey ?? 'anyone',
    weapon: weapon === undefined ? null : resolve(weapon, weapons, 'weapon', [...path, 'weapon']),
    armor: armor === undefined ? null : resolve(armor, armours, 'armour', [...path, 'armor']),
    items: resolveAll(items, catalogue.items, 'item', [...path, 'items']),
    abilities: resolveAll(abilities, catalogue.abilities, 'ability', [...path, 'abilities']),
    effects: design.effects ?? [],
    resists: design.resists ?? [],
    fears: design.fears ?? [],
    loot,
    ...(design.troops && { troops: design.troops }),
    ...(design.conspicuous && { conspicuous: true }),
    ...(design.holdsGround && { holdsGround: true }),
  });
  checkUnique(
    fighter.abilities.map((ability) => ability.id),
    'ability',
    (index) => [...path, 'abilities', index],
  );
  loot.forEach(({ item }, index) => lookUp(catalogue.items, item, 'item', [...path, 'loot', index, 'item']));
  return withHealth(fighter, design.health, path);
}

interface Named {
  id: string;
  name: string;
}

/** Copies of one thing share an id. Things with different names are not given the same. */
function resolveAll<Thing extends Named>(list: (string | Thing)[], known: Thing[], what: string, path: Path): Thing[] {
  const others = list.flatMap((given, index) => (lacksId(given) ? [] : resolve(given, known, what, [...path, index])));
  return list.map((given, index) => {
    const thing = resolve(given, known, what, [...path, index], others);
    others.push(thing);
    return thing;
  });
}

/** Something written in place, with a name but no id of its own, goes by its name, less any accent that stands alone. */
function resolve<Thing extends Named>(
  given: string | Thing,
  known: Thing[],
  what: string,
  path: Path,
  others: Named[] = [],
): Thing {
  if (typeof given === 'string') return structuredClone(lookUp(known, given, what, path));
  if (!lacksId(given)) return given;
  const taken = others.filter(({ name }) => normalId(name) !== normalId(given.name)).map(({ id }) => id);
  return { ...given, id: idFrom(normalId(given.name).replaceAll(/\p{M}/gu, ''), given.id, taken) };
}

function lacksId(given: string | Named): boolean {
  return typeof given !== 'string' && PLACEHOLDER_IDS.has(given.id);
}

const PLACEHOLDER_IDS = new Set(['weapon', 'armour', 'item', 'ability']);

function withHealth(fighter: Fighter, health: number | undefined, path: Path): Fighter {
  const full = statOf(fighter, 'health');
  if (fighter.stats.health === 0) throw new Problem([...path, 'stats', 'health'], 'must be at least 1.');
  if (health !== undefined && health > full)
    throw new Problem([...path, 'health'], `must be at most ${full}, which is full health.`);
  return { ...fighter, health: health ?? full };
}

export function nameFrom(id: string): string {
  const [first = '', ...rest] = Array.from(id.replaceAll('_', ' ').trim() || id).slice(0, 39);
  return fittedName(first.toUpperCase() + rest.join(''));
}
