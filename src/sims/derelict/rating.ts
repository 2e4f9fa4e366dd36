import { sumOf } from '../../kernel/lists';
import { damageThrough, healthShare, statOf, strengthOf } from '../crew/sheet';
import type { Fighter } from '../battle/schema';
import { knownMonsters, living } from './rooms';
import type { Room } from './schema';

/** Compares how long each side would last. An empty room is 0, and matched sides are 1. */
export function ratingOf(monsters: Fighter[], party: Fighter[]): number {
  const [theirs, ours] = [living(monsters), living(party)];
  return theirs.length === 0 || ours.length === 0 ? 0 : mightOf(theirs, ours) / mightOf(ours, theirs);
}

export function perceivedRating(room: Room, party: Fighter[]): number {
  return ratingOf(knownMonsters(room), party);
}

/** Health and strength take an equal part of the change. */
export function scaleToRating(monsters: Fighter[], party: Fighter[], rating: number): void {
  const factor = Math.sqrt(rating / ratingOf(monsters, party));
  scaleStats(monsters, (value) => Math.ceil(value * factor));
}

/** Wounds keep their share, and the dead stay dead. */
export function scaleStats(monsters: Fighter[], scaled: (value: number) => number): void {
  for (const monster of monsters) {
    const share = healthShare(monster);
    for (const stat of ['health', 'attack', 'magic'] as const) monster.stats[stat] = scaled(monster.stats[stat]);
    monster.health = Math.ceil(statOf(monster, 'health') * share);
  }
}

/** A side's health, times one hit from each of them against the other side's mean defense. */
function mightOf(side: Fighter[], against: Fighter[]): number {
  const defense = Math.floor(sumOf(against, (fighter) => statOf(fighter, 'defense')) / against.length);
  return sumOf(side, ({ health }) => health) * sumOf(side, (fighter) => damageThrough(strengthOf(fighter), defense));
}
