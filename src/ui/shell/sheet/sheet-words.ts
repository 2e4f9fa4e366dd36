import { cellsPerRound } from '../../../sims/battle/grid/routes';
import { DUEL_STUN_ROUNDS } from '../../../sims/battle/round/duels';
import { capitalised, counted } from '../../../kernel/words';
import {
  type StatusEffect,
  type Item,
  type Power,
  type Sheet,
  type Stat,
  STATS,
  type Verb,
} from '../../../sims/crew/schema';
import { damageThrough, partsOf, statOf, strengthOf, verbStrength } from '../../../sims/crew/sheet';

const TERRAIN_WORDS = {
  floor: 'clears the ground',
  wall: 'raises a wall',
  rough: 'leaves rough ground',
  cover: 'puts up cover',
};

const CONDITION_WORDS = {
  poison: 'poisoned',
  burn: 'burning',
  stun: 'stunned',
  root: 'rooted',
  slow: 'slowed',
  haste: 'hastened',
};

export function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;
}

/** "10 + 5 Cutter + 3 Rally", or nothing for a stat that is all base. */
export function sumWords(sheet: Sheet, stat: Stat): string {
  const [base, ...parts] = partsOf(sheet, stat);
  if (parts.length === 0) return '';
  return [
    base?.amount,
    ...parts.map(({ name, amount }) => `${amount < 0 ? '−' : '+'} ${Math.abs(amount)} ${name}`),
  ].join(' ');
}

/** What the number comes to in play. */
export function meaningOf(sheet: Sheet, stat: Stat): string {
  if (stat === 'defense') return `stops ${100 - damageThrough(100, statOf(sheet, stat))}%`;
  if (stat === 'speed') return `${counted(cellsPerRound(sheet), 'cell')} a round`;
  return stat === 'magic' && sheet.weapon?.type === 'magic' ? `strikes for ${strengthOf(sheet)}` : '';
}

export function effectWords({ kind, stat, amount }: StatusEffect): string {
  return kind === 'stat' ? `${signed(amount)} ${stat}` : CONDITION_WORDS[kind];
}

function lastingWords(effect: StatusEffect): string {
  return `${effectWords(effect)} for ${counted(effect.rounds, 'round')}`;
}

function verbWords(user: Sheet, verb: Verb): string {
  switch (verb.verb) {
    case 'damage':
      return `${verbStrength(user, verb)} ${verb.type} damage`;
    case 'heal':
      return `heals ${verb.amount}`;
    case 'effect':
      return lastingWords(verb.effect);
    case 'charge':
      return 'a straight run, then a blow half as hard again';
    case 'ignite':
      return 'starts a fire';
    case 'duel':
      return `a duel, whose loser is stunned for ${counted(DUEL_STUN_ROUNDS, 'round')}`;
    case 'hide':
      return 'unseen in cover';
    case 'works':
      return 'builds cover, or breaks a wall';
    case 'push':
      return `pushes ${counted(verb.cells, 'cell')}`;
    default:
      return TERRAIN_WORDS[verb.to];
  }
}

export function powerWords(user: Sheet, { range, area, affects, verbs }: Power): string {
  return listed([
    ...verbs.map((verb) => verbWords(user, verb)),
    range > 0 && `range ${range}`,
    area > 0 && `${affects === 'all' ? 'everyone' : affects} within ${area}`,
  ]);
}

/** An item's numbers in a line, as they are in this owner's hands. */
export function itemWords(owner: Sheet, item: Item): string {
  if (item.slot === 'consumable') return powerWords(owner, item);
  const bonuses = STATS.map((stat) => item[stat] !== 0 && `${signed(item[stat])} ${stat}`);
  if (item.slot === 'armor') return listed([...bonuses, ...item.resists.map((type) => `resists ${type}`)]);
  return listed([
    item.type === 'melee' ? 'melee' : `${item.type} ${item.range}`,
    ...bonuses,
    item.damageType !== 'kinetic' && item.damageType,
    item.inflicts !== null && lastingWords(item.inflicts),
  ]);
}

function listed(parts: (string | false)[]): string {
  return capitalised(parts.filter(Boolean).join(' · '));
}
