/** In the HUD's order. */
export const SYSTEM_IDS = [
  'weapons',
  'shields',
  'engines',
  'pilot',
  'medbay',
  'oxygen',
  'drones',
  'teleporter',
  'cloak',
  'hacking',
  'doors',
  'sensors',
] as const;
export type SystemId = (typeof SYSTEM_IDS)[number];

interface SystemFacts {
  name: string;
  /** Stands for the system's room in a ship's drawing. */
  letter: string;
  mostBars: number;
  /** One that needs none works at the level of its sound bars. */
  needsPower: boolean;
}

export const SYSTEMS: Record<SystemId, SystemFacts> = {
  weapons: { name: 'Weapons', letter: 'W', mostBars: 8, needsPower: true },
  shields: { name: 'Shields', letter: 'S', mostBars: 8, needsPower: true },
  engines: { name: 'Engines', letter: 'E', mostBars: 8, needsPower: true },
  pilot: { name: 'Pilot', letter: 'P', mostBars: 3, needsPower: true },
  medbay: { name: 'Medbay', letter: 'M', mostBars: 3, needsPower: true },
  oxygen: { name: 'Oxygen', letter: 'O', mostBars: 3, needsPower: true },
  drones: { name: 'Drones', letter: 'N', mostBars: 6, needsPower: true },
  teleporter: { name: 'Teleporter', letter: 'T', mostBars: 3, needsPower: true },
  cloak: { name: 'Cloak', letter: 'C', mostBars: 3, needsPower: true },
  hacking: { name: 'Hacking', letter: 'H', mostBars: 3, needsPower: true },
  doors: { name: 'Doors', letter: 'D', mostBars: 3, needsPower: false },
  sensors: { name: 'Sensors', letter: 'R', mostBars: 3, needsPower: false },
};
