// What must be known of a system to read a ship's drawing or to count its bars. It imports no rule, so every rule can
// import it. All else about a system is in its definition.
interface SystemFacts {
  name: string;
  /** Stands for the system's room in a ship's drawing. */
  letter: string;
  mostBars: number;
  /** One that needs none works at the level of its sound bars. */
  needsPower: boolean;
  /** Where it comes in a ship's list of systems, and so in the HUD. */
  place: number;
}

/** In the order that they run in a step, and that a captain gives them orders. */
const LIST = {
  doors: { name: 'Doors', letter: 'D', mostBars: 3, needsPower: false, place: 110 },
  capacitor: { name: 'Capacitor', letter: 'B', mostBars: 3, needsPower: false, place: 107 },
  weapons: { name: 'Weapons', letter: 'W', mostBars: 8, needsPower: true, place: 10 },
  artillery: { name: 'Artillery', letter: 'A', mostBars: 4, needsPower: true, place: 75 },
  teleporter: { name: 'Teleporter', letter: 'T', mostBars: 3, needsPower: true, place: 80 },
  cloak: { name: 'Cloak', letter: 'C', mostBars: 3, needsPower: true, place: 90 },
  hacking: { name: 'Hacking', letter: 'H', mostBars: 3, needsPower: true, place: 100 },
  mind_control: { name: 'Mind control', letter: 'I', mostBars: 3, needsPower: true, place: 103 },
  shields: { name: 'Shields', letter: 'S', mostBars: 8, needsPower: true, place: 20 },
  engines: { name: 'Engines', letter: 'E', mostBars: 8, needsPower: true, place: 30 },
  pilot: { name: 'Pilot', letter: 'P', mostBars: 3, needsPower: true, place: 40 },
  medbay: { name: 'Medbay', letter: 'M', mostBars: 3, needsPower: true, place: 50 },
  clone_bay: { name: 'Clone bay', letter: 'L', mostBars: 3, needsPower: true, place: 53 },
  oxygen: { name: 'Oxygen', letter: 'O', mostBars: 3, needsPower: true, place: 60 },
  drones: { name: 'Drones', letter: 'N', mostBars: 6, needsPower: true, place: 70 },
  sensors: { name: 'Sensors', letter: 'R', mostBars: 3, needsPower: false, place: 120 },
};

export type SystemId = keyof typeof LIST;
export const SYSTEMS: Record<SystemId, SystemFacts> = LIST;

export const RUN_ORDER = Object.keys(LIST).filter((id): id is SystemId => id in LIST);
/** By `place`. */
export const SYSTEM_IDS = RUN_ORDER.toSorted((a, b) => SYSTEMS[a].place - SYSTEMS[b].place);

/** A ship has at most one of each pair, and either is fitted in the other's room. */
export const ALTERNATIVES: Partial<Record<SystemId, SystemId>> = { medbay: 'clone_bay', clone_bay: 'medbay' };

const UNPOWERED = SYSTEM_IDS.filter((id) => !SYSTEMS[id].needsPower);

/** Asked many times a step, and searching so short a list is quicker than looking the id up. */
export function needsPower(id: SystemId): boolean {
  return !UNPOWERED.includes(id);
}
