// What a scene can show. Each has its drawing in ui/art/scenes.
export const SUBJECTS = [
  'ark',
  'barge',
  'beacon',
  'cutter',
  'ferry',
  'fleet',
  'freighter',
  'gate',
  'hiveShip',
  'ironclad',
  'lifeboat',
  'lighthouse',
  'liner',
  'raider',
  'rink',
  'station',
  'tug',
  'warship',
  'yacht',
] as const;
export type SubjectName = (typeof SUBJECTS)[number];

export const PROPS = [
  'breakdown',
  'debris',
  'fog',
  'hulks',
  'leak',
  'lightning',
  'pursuers',
  'rubble',
  'signal',
  'sun',
] as const;
export type PropName = (typeof PROPS)[number];
