import { sumOf } from '../../../kernel/lists';
import { counted } from '../../../kernel/words';
import type { Combatant, Ruling } from '../state/combatant';
import type { BySystem, CommandOf, Ship, System } from '../schema';
import { needsPower, type SystemId, SYSTEMS } from '../systems/list';
import { shipStat } from '../modifiers/modifier';

/** A system, and the level to bring it up to if there is power left. */
export type PowerRequest = readonly [SystemId, number];

export function usableBars({ bars, broken, locks }: System): number {
  return Math.max(0, bars - broken - locks.length);
}

/** The level that a system is working at: 0 if it is missing or hacked. */
export function levelOf(system: System | undefined): number {
  if (!system || system.hacked) return 0;
  return needsPower(system.id) ? system.power : usableBars(system);
}

/** What its crew multiply a system's rate by. */
export function manningOf(system: Pick<System, 'manning'> | undefined): number {
  return 1 + (system?.manning ?? 0) / 100;
}

export function reactorBars(combatant: Combatant): number {
  return Math.ceil(shipStat(combatant, 'reactor', combatant.spec.reactor)) + (combatant.ship.extraPower ?? 0);
}

export function powerInUse({ ship }: Combatant): number {
  return sumOf(ship.systems, (system) => system.power - freeBars(system));
}

/** The bars in use that the reactor does not pay for. */
export function freeBars({ power, freePower = 0 }: System): number {
  return Math.min(power, freePower);
}

/** Free bars light at once. When they go, the system keeps as many of them as the reactor can take over. */
export function setFreePower(combatant: Combatant, system: System, bars: number): void {
  const paid = system.power - freeBars(system);
  const affordable = paid + sparePower(combatant) + bars;
  const gain = Math.max(0, bars - (system.freePower ?? 0));
  system.power = Math.min(Math.max(system.power + gain, bars), affordable, usableBars(system));
  if (bars > 0) system.freePower = bars;
  else delete system.freePower;
}

/** A reactor that depends on a condition can shrink. The system with the most power then gives up a bar. */
export function shedExcessPower(combatant: Combatant): void {
  if (!combatant.modifiers.canReactorChange) return;
  while (powerInUse(combatant) > reactorBars(combatant))
    combatant.ship.systems.reduce((most, system) => (system.power > most.power ? system : most)).power -= 1;
}

export function sparePower(combatant: Combatant): number {
  return Math.max(0, reactorBars(combatant) - powerInUse(combatant));
}

export type Fault = 'missing' | 'broken' | 'hacked' | 'locked' | 'unpowered';

const FAULT_WORDS: Record<Fault, (name: string) => string> = {
  missing: (name) => `This ship has no ${name}.`,
  broken: (name) => `${name} is broken. Send crew to mend it.`,
  hacked: (name) => `${name} is hacked.`,
  locked: (name) => `${name} is locked by ions.`,
  unpowered: (name) => `${name} has no power.`,
};

/** What keeps a system from working at all; null if nothing does. */
export function faultOf(system: System | undefined): Fault | null {
  if (!system) return 'missing';
  if (system.broken === system.bars) return 'broken';
  if (system.hacked) return 'hacked';
  if (usableBars(system) === 0) return 'locked';
  return levelOf(system) === 0 ? 'unpowered' : null;
}

/** Why a system cannot be used now; null if it can. */
export function whyNotWorking({ systems }: Combatant, id: SystemId): string | null {
  const fault = faultOf(systems[id]);
  return fault && FAULT_WORDS[fault](SYSTEMS[id].name);
}

export function orderPower(combatant: Combatant, { system: id, level }: CommandOf<'power'>): Ruling {
  const system = combatant.systems[id];
  const { name } = SYSTEMS[id];
  if (!system) return `This ship has no ${name}.`;
  if (!needsPower(id)) return `${name} needs no power.`;
  if (!Number.isInteger(level) || level < 0 || level > system.bars) return `${name} takes 0 to ${system.bars} bars.`;
  if (level > system.bars - system.broken)
    return `${name} has ${counted(system.broken, 'broken bar')}. Send crew to mend it.`;
  if (level > usableBars(system)) return `${name} has ${counted(system.locks.length, 'bar')} locked by ions.`;
  if (level < freeBars(system)) return `${name} has ${counted(freeBars(system), 'bar')} of free power.`;
  const spare = sparePower(combatant);
  if (level - system.power > spare)
    return spare === 0 ? 'The reactor has no spare power.' : `The reactor has only ${spare} spare.`;
  return () => {
    setPower(combatant, system, level);
    shedExcessPower(combatant);
  };
}

export function setPower({ ship, fight }: Combatant, system: System, level: number): void {
  if (level < system.power) system.shed = 0;
  system.power = level;
  ship.powerMovedAt = fight.steps;
}

/** After bars break, lock, mend or unlock: sheds what they cannot hold, or takes back what the reactor still has. */
export function settlePower(combatant: Combatant, system: System): void {
  const room = usableBars(system) - system.power;
  const due = Math.min(room, system.shed);
  system.power += Math.min(due, sparePower(combatant));
  system.shed -= due;
}

/** Grants the requests in order, each as far as the system's bars and the reactor allow, on top of any free power. */
export function grant(
  requests: readonly PowerRequest[],
  reactor: number,
  barsOf: (id: SystemId) => number,
  systems: readonly Pick<System, 'id' | 'freePower'>[] = [],
): BySystem {
  const levels: BySystem = {};
  for (const { id, freePower } of systems) if (freePower) levels[id] = Math.min(freePower, barsOf(id));
  let spare = reactor;
  for (const [id, request] of requests) {
    if (spare === 0) break;
    const had = levels[id] ?? 0;
    const level = Math.min(request, barsOf(id), had + spare);
    if (level <= had) continue;
    levels[id] = level;
    spare -= level - had;
  }
  return levels;
}

export function powerSplit(ship: Ship): BySystem {
  const split: BySystem = {};
  for (const { id, power } of ship.systems) if (needsPower(id)) split[id] = power;
  return split;
}
