// What the player is told of modifiers and reactions: always made from them, so it cannot go out of date.
import { capitalised, counted } from '../../../kernel/words';
import { SYSTEMS } from '../systems/list';
import type { WeaponClass } from '../schema';
import { conditionWords } from './conditions';
import { DEEDS } from './deeds';
import { type Modifier, modifierWords } from './modifier';
import { REACTION_MOMENTS } from './moments';
import { cooldownOf, type Reaction } from './ship-reaction';
import { type StatId, STATS } from './stats';
import { idsOf } from './table';
import type { Tuning } from './tuning';
import { tuningWords } from './tuning-words';
import type { ThreatSpec } from './threat';
import { type AbilityTimes, CREW_DEEDS, type CrewAbility } from './crew-ability';
import type { Perk } from '../schema/perks';

const SHOT_WORDS = {
  ion: 'ion bolts',
  flak: 'flak',
  laser: 'lasers',
  missile: 'missiles',
  bomb: 'bombs',
  beam: 'beams',
} satisfies Record<WeaponClass, string>;

/** For an augment or a hazard: a sentence for each thing that it does to a ship. */
export function ruleWords({
  modifiers,
  reactions,
  threats = [],
  tunings = [],
}: {
  modifiers: Modifier[];
  reactions: Reaction[];
  threats?: ThreatSpec[];
  tunings?: Tuning[];
}): string[] {
  return [
    ...tunings.map(tuningWords),
    ...modifiers.map(shipModifierWords),
    ...reactions.map(reactionWords),
    ...threats.map(threatWords),
  ];
}

/** A crew stat's own words are for one member's card. These follow "The crew": the verb, and then more and less. */
const CREW_WORDS: Partial<Record<StatId, [string, string, string]>> = {
  repair_speed: ['mend', 'faster', 'slower'],
  learning_speed: ['learn', 'faster', 'slower'],
  sabotage_speed: ['sabotage', 'faster', 'slower'],
  blow_damage: ['hit', 'harder', 'less hard'],
  fire_damage: ['take', 'more harm from fire', 'less harm from fire'],
  suffocation: ['take', 'more harm from lack of air', 'less harm from lack of air'],
};

function shipModifierWords(modifier: Modifier): string {
  const { stat, times, while: conditions } = modifier;
  const words = CREW_WORDS[stat];
  if (!words || times === undefined)
    return (STATS[stat].scope === 'crew' ? 'All crew: ' : '') + modifierWords(modifier);
  const [verb, more, less] = words;
  const change =
    times === 0 ? more.replace('more', 'no') : `${Math.round(Math.abs(times - 1) * 100)}% ${times < 1 ? less : more}`;
  return `The crew ${verb} ${change}${conditions ? ` while ${conditionWords(conditions)}` : ''}.`;
}

function reactionWords(reaction: Reaction): string {
  const condition = reaction.while ? ` while ${conditionWords(reaction.while)}` : '';
  const cause = reaction.by ? ` (${SHOT_WORDS[reaction.by]} only)` : '';
  const seconds = cooldownOf(reaction);
  const limit = seconds > 0 ? `, at most once every ${seconds} s` : '';
  return `${REACTION_MOMENTS[reaction.on].words}${cause}${condition}, ${deedWords(reaction.do)}${limit}.`;
}

function deedWords(deeds: Reaction['do']): string {
  return idsOf(DEEDS)
    .flatMap((id) => (deeds[id] ? DEEDS[id].words(deeds[id]) : []))
    .join(' and ');
}

export function threatWords(threat: ThreatSpec): string {
  const { name } = SYSTEMS[threat.system];
  const condition = threat.while ? ` while ${conditionWords(threat.while)}` : '';
  const target = threat.bars ? `${counted(threat.bars, 'bar')} of ${name}` : name;
  return (
    `${threat.repeats ? 'Every' : 'After'} ${threat.seconds} s${condition}, ${deedWords(threat.do)}. ` +
    `Breaking ${target} ${threat.whenBroken} the count. A hack, or ions on every bar, holds it.`
  );
}

const REACH_WORDS: Record<CrewAbility['reach'], { who: string; limit: string }> = {
  self: { who: '', limit: '' },
  room: { who: '', limit: ', or until they leave the room' },
  nearby: { who: 'Affects shipmates in the room, and in any that shares a wall with it.', limit: '' },
};

/** Its times are given apart, since a perk can change them. */
export function abilityWords(ability: CrewAbility, { seconds, cooldown }: AbilityTimes = ability): string {
  const { who, limit } = REACH_WORDS[ability.reach];
  return [
    who,
    ...idsOf(CREW_DEEDS).map((id) => ability.do?.[id] && CREW_DEEDS[id].words(ability.do[id])),
    seconds && `For ${seconds} s${limit}:`,
    ...ability.modifiers.map(modifierWords),
    `Cooldown ${cooldown} s.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What it does only in a ship fight, and what it adds to the sheet, which counts on the grid too. */
export function perkWords({ modifiers, stats, resists }: Perk): { aboard: string; anywhere: string } {
  const bonuses = Object.entries(stats).map(([stat, amount]) => `${capitalised(stat)} +${amount}.`);
  const resisted = resists.map((type) => `Takes half damage from ${type} on the grid.`);
  return { aboard: modifiers.map(modifierWords).join(' '), anywhere: [...bonuses, ...resisted].join(' ') };
}

export function perkText(perk: Perk): string {
  const { aboard, anywhere } = perkWords(perk);
  return [anywhere, aboard && `In a ship fight: ${aboard}`].filter(Boolean).join(' ');
}
