/** In the HUD's order. */
export const SYSTEM_IDS = ['weapons', 'shields', 'engines', 'pilot', 'medbay'] as const;
export type SystemId = (typeof SYSTEM_IDS)[number];

interface SystemFacts {
  name: string;
  /** Stands for the system's room in a ship's drawing. */
  letter: string;
}

export const SYSTEMS: Record<SystemId, SystemFacts> = {
  weapons: { name: 'Weapons', letter: 'W' },
  shields: { name: 'Shields', letter: 'S' },
  engines: { name: 'Engines', letter: 'E' },
  pilot: { name: 'Pilot', letter: 'P' },
  medbay: { name: 'Medbay', letter: 'M' },
};
