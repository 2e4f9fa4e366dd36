// What the player is told of modifiers and reactions: always made from them, so it cannot go out of date.
import { capitalised, counted } from '../../../kernel/words';
import { SYSTEMS } from '../systems/list';
import type { WeaponClass } from '../schema';
import { conditionWords } from './conditions';
import { DEEDS } from './deeds';
import { type Modifier, modifierWords } from './modifier';
import { REACTION_MOMENTS } from './moments';
import { cooldownOf, type Reaction } from './ship-reaction';
import { STATS } from './stats';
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
  const whose = ({ stat }: Modifier) => (STATS[stat].scope === 'crew' ? 'All crew: ' : '');
  return [
    ...tunings.map(tuningWords),
    ...modifiers.map((modifier) => whose(modifier) + modifierWords(modifier)),
    ...reactions.map(reactionWords),
    ...threats.map(threatWords),
  ];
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

export function perkSentence(perk: Perk): string {
  const { aboard, anywhere } = perkWords(perk);
  return [anywhere, aboard && `In a ship fight: ${aboard}`].filter(Boolean).join(' ');
}
