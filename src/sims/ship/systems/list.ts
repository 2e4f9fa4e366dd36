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
}

export const SYSTEMS: Record<SystemId, SystemFacts> = {
  weapons: { name: 'Weapons', letter: 'W', mostBars: 8 },
  shields: { name: 'Shields', letter: 'S', mostBars: 8 },
  engines: { name: 'Engines', letter: 'E', mostBars: 8 },
  pilot: { name: 'Pilot', letter: 'P', mostBars: 3 },
  medbay: { name: 'Medbay', letter: 'M', mostBars: 3 },
  oxygen: { name: 'Oxygen', letter: 'O', mostBars: 3 },
  drones: { name: 'Drones', letter: 'N', mostBars: 6 },
  teleporter: { name: 'Teleporter', letter: 'T', mostBars: 3 },
  cloak: { name: 'Cloak', letter: 'C', mostBars: 3 },
  hacking: { name: 'Hacking', letter: 'H', mostBars: 3 },
  doors: { name: 'Doors', letter: 'D', mostBars: 3 },
  sensors: { name: 'Sensors', letter: 'R', mostBars: 3 },
};

/** One that needs none works at the level of its sound bars. */
export function needsPower(id: SystemId): boolean {
  return id !== 'doors' && id !== 'sensors';
}
