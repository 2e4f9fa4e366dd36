// The units that a vault's objective is about.
import type { Random } from '../../../kernel/random';
import type { Stats } from '../../crew/schema';
import { newSheet } from '../../crew/sheet';
import type { Fighter, Look } from '../schema';

export const VAULT_LOOKS = {
  survivor: { body: 'human', skin: '#f0dcc0', accent: '#ffffff' },
  mother: { body: 'mother', skin: '#a86a9c', accent: '#c8f06a' },
  egg: { body: 'egg', skin: '#b4d05e', accent: '#f2ffb0' },
} satisfies Record<string, Look>;

const SURVIVORS = ['Purser', 'Cook', 'Stowaway', 'Auditor', 'Chaplain'];

export function survivor(depth: number, team: number, random: Random): Fighter {
  return {
    ...figure('survivor', random.pick(SURVIVORS), { health: 25 + 12 * team + 4 * depth, attack: 3, speed: 6 }),
    description: 'Has lived on condiments since the lights went out, and would like to go now.',
    look: { ...VAULT_LOOKS.survivor },
  };
}

export function broodMother(depth: number, team: number): Fighter {
  return {
    ...figure('brood_mother', 'Brood Mother', { health: team * (42 + 2 * depth), attack: 12 + depth, speed: 2 }),
    description: 'The vault was warm, dry and quiet, and she would like it to stay so.',
    look: { ...VAULT_LOOKS.mother },
    size: 'large',
    fears: ['heat'],
    holdsGround: true,
  };
}

export function egg(): Fighter {
  return {
    ...figure('egg', 'Egg', { health: 10, attack: 0, speed: 0 }),
    description: 'Nearly ready. Easier to deal with now.',
    look: { ...VAULT_LOOKS.egg },
  };
}

function figure(id: string, name: string, stats: Omit<Stats, 'defense' | 'magic'>) {
  const sheet = newSheet(id, name, { ...stats, defense: 0, magic: 0 });
  return { ...sheet, size: 'medium' as const, prey: 'anyone' as const, loot: [] };
}
