// What content may say of a face, besides whose it is. No rule reads these.

export const DRESSES = [
  'chef',
  'officer',
  'miner',
  'monk',
  'clerk',
  'judge',
  'hood',
  'crown',
  'helmet',
  'trader',
  'pirate',
  'medic',
  'mechanic',
  'farmer',
  'sailor',
  'scholar',
  'noble',
  'plain',
] as const;
export type Dress = (typeof DRESSES)[number];

export const MOODS = ['calm', 'glad', 'kind', 'sly', 'stern', 'angry', 'worried', 'afraid', 'weary'] as const;
export type Mood = (typeof MOODS)[number];
