// The help's entries, all made from content, in the words that the game's own screens use.
import type { ReactNode } from 'react';
import { catalogueWith, monstersFrom } from '../../../content/ground-content';
import type { Packs } from '../../../content/packs/lists';
import { shipContentWith } from '../../../content/ship-content';
import { capitalised, counted } from '../../../kernel/words';
import { type Item, type Sheet, STATS, statsSchema } from '../../../sims/crew/schema';
import { newSheet, statOf } from '../../../sims/crew/sheet';
import { SYSTEM_IDS, type SystemId, SYSTEMS } from '../../../sims/ship/systems/list';
import type { Monster } from '../../../sims/battle/schema';
import type { Thing } from '../../../sims/voyage/view/summary';
import { Portrait } from '../../art/Portrait';
import { RARITY_COLOURS, ThingIcon } from '../../art/thing-icons';
import { itemWords, powerWords } from '../../shell/sheet/sheet-words';
import { factsOf, FULL_RULES, loreOf } from '../voyage/refit/wares/thing-words';
import { DISPLAYS } from '../ship/systems/all';
import { LAST_MOVE_ENTRIES } from './last-moves';
import { abilityWords, perkText } from '../../../sims/ship/modifiers/words';
import type { Perk, Species, TraitDesign } from '../../../sims/ship/schema';
import { AbilityMark } from '../ship/hud/crew/AbilityMark';
import { traitsOf } from '../ship/hud/crew/species-words';
import { traitWords } from '../../../sims/ship/traits/words';
import { TraitEmblem } from '../../art/gear/TraitEmblem';

export const TOPICS = [
  'systems',
  'weapons',
  'drones',
  'augments',
  'crew',
  'traits',
  'last moves',
  'monsters',
  'items',
] as const;
export type Topic = (typeof TOPICS)[number];

export interface Entry {
  id: string;
  name: string;
  kind: string;
  facts: string;
  notes: string[];
  picture?: ReactNode;
}

export function referenceWith(packs: Packs): Record<Topic, Entry[]> {
  const { weapons, drones, augments, species, perks, traits } = shipContentWith(packs);
  const catalogue = catalogueWith(packs);
  // An item's figures depend on who holds it, so they are given for the first species, the human.
  const holder = newSheet('holder', 'Holder', species[0]?.stats ?? statsSchema.parse({}));
  return {
    systems: SYSTEM_IDS.map(systemEntry),
    weapons: weapons.map((spec) => fittingEntry({ kind: 'weapon', spec }, spec.class, holder)),
    drones: drones.map((spec) => fittingEntry({ kind: 'drone', spec }, `${spec.role} drone`, holder)),
    augments: augments.map((spec) => fittingEntry({ kind: 'augment', spec }, 'augment', holder)),
    'last moves': LAST_MOVE_ENTRIES,
    crew: [...species.map(speciesEntry), ...perks.map(perkEntry)],
    traits: traits.map(traitEntry),
    monsters: monstersFrom(catalogue).map(monsterEntry),
    items: catalogue.items.map((item) => itemEntry(item, holder)),
  };
}

/** Those that hold every word. Any whose name does come first. */
export function entriesMatching(entries: Entry[], query: string): Entry[] {
  const words = query.toLowerCase().split(/\s+/);
  const holdsAll = (...texts: string[]) => words.every((word) => texts.join(' ').toLowerCase().includes(word));
  return entries
    .filter(({ name, kind, facts, notes }) => holdsAll(name, kind, facts, ...notes))
    .toSorted((one, other) => Number(holdsAll(other.name)) - Number(holdsAll(one.name)));
}

function systemEntry(id: SystemId): Entry {
  const { name, mostBars } = SYSTEMS[id];
  const { Icon } = DISPLAYS[id];
  return {
    id: `system ${id}`,
    name,
    kind: `system · up to ${counted(mostBars, 'bar')}`,
    facts: DISPLAYS[id].help(FULL_RULES),
    notes: [`With ${counted(mostBars, 'bar')}: ${DISPLAYS[id].barsBuy(mostBars)}.`],
    picture: <Icon size={26} color={DISPLAYS[id].colour} />,
  };
}

function fittingEntry(
  thing: Extract<Thing, { kind: 'weapon' | 'drone' | 'augment' }>,
  kind: string,
  holder: Sheet,
): Entry {
  const { id, name, rarity = 'common' } = thing.spec;
  return {
    id: `${thing.kind} ${id}`,
    name,
    kind: `${rarity} ${kind}`,
    facts: factsOf(thing, holder),
    notes: [loreOf(thing)],
  };
}

function speciesEntry(species: Species): Entry {
  const { id, name, ability } = species;
  return {
    id: `species ${id}`,
    name,
    kind: 'species',
    facts: ability ? `${ability.name}: ${abilityWords(ability)}` : 'No ability.',
    notes: [traitsOf(species)],
    picture: ability && <AbilityMark look={ability.look} size={28} />,
  };
}

function perkEntry(perk: Perk): Entry {
  const { id, name, description, icon } = perk;
  const picture = <ThingIcon icon={icon} size={26} />;
  return { id: `perk ${id}`, name, kind: 'perk', facts: perkText(perk), notes: [description], picture };
}

function traitEntry(trait: TraitDesign): Entry {
  const { id, name, home, look, description, advice } = trait;
  return {
    id: `trait ${id}`,
    name,
    kind: `enemy trait · in ${home === 'hold' ? 'a hold' : SYSTEMS[home].name}`,
    facts: traitWords(trait).join(' '),
    notes: [description, advice],
    picture: <TraitEmblem look={look} size={36} />,
  };
}

function monsterEntry(monster: Monster): Entry {
  const { id, name, size, description, resists, fears, abilities } = monster;
  const stats = STATS.filter((stat) => statOf(monster, stat) > 0).map((stat) => `${stat} ${statOf(monster, stat)}`);
  return {
    id: `monster ${id}`,
    name,
    kind: `${size} monster`,
    facts: capitalised(
      [...stats, ...resists.map((type) => `resists ${type}`), ...fears.map((type) => `fears ${type}`)].join(' · '),
    ),
    notes: [description, ...abilities.map((ability) => `${ability.name}: ${powerWords(monster, ability)}`)],
    picture: <Portrait look={monster.look} side="enemy" size={size} />,
  };
}

function itemEntry(item: Item, holder: Sheet): Entry {
  return {
    id: `item ${item.id}`,
    name: item.name,
    kind: `${item.rarity} ${item.slot === 'armor' ? 'armour' : item.slot}`,
    facts: itemWords(holder, item),
    notes: [item.description],
    picture: (
      <span style={{ color: RARITY_COLOURS[item.rarity] }}>
        <ThingIcon icon={item.icon} size={26} />
      </span>
    ),
  };
}
