// Stores reactor power that is left spare, and gives back more than it took, as extra bars in a burst.
import { stepsIn } from '../../../kernel/contract';
import { bestOf, itemAt } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { isReady, stepsToThreat, systemOf } from '../ai/reading';
import {
  freeBars,
  levelOf,
  manningOf,
  powerInUse,
  powerSplit,
  reactorBars,
  sparePower,
  usableBars,
} from '../combat/power';
import { readySystem } from '../combat/recharge';
import { command, type ShipCommand, type ShipContext, type Side, type System } from '../schema';
import type { Combatant, Ruling } from '../state/combatant';
import type { FightView, ShipSummary } from '../view/summary';
import { ALL, defineSystem, oneOrTwoBars } from './define';
import { needsPower } from './list';

/** By sound bars. */
export const BURST_BARS = [0, 3, 4, 5];
/** When it is full. */
export const BURST_SECONDS = 10;
/** On one spare bar. More fill it faster, up to `MOST_STORED_BARS`. */
export const FILL_SECONDS = 9;
export const MOST_STORED_BARS = 3;
export const LEAST_CHARGE = 0.2;
/** A hack empties a full one in this long. */
const DRAIN_SECONDS = 5;
/** A captain bursts this long before a volley lands, so that layers have time to rise. */
const BURST_LEAD_STEPS = stepsIn(5);

const COMMANDS = [command('burst', {})] as const;

declare module '../schema/added' {
  interface SystemCommands {
    capacitor: typeof COMMANDS;
  }
  interface SystemEvents {
    capacitor:
      | { kind: 'burst_started'; side: Side; bars: number }
      | { kind: 'capacitor_full' | 'burst_ended'; side: Side };
  }
}

export const capacitor = defineSystem({
  id: 'capacitor',
  orders: { commands: COMMANDS, rule: orderBurst, choices: () => [{ kind: 'burst' }], plan: planBurst },
  run: { step: runCapacitor },
  recharge: null,
  // The reactor has been idle since the last fight.
  firstCharge: 1,
  modifiers: [],
  sale: { price: 45, bars: 1 },
  barPriceStep: 14,
  roomTiles: 2,
  posts: { 97: 1 },
  repairUrgency: 0,
  vitalBars: 0,
  presets: { attack: {}, brace: {}, run: {}, spare: {} },
  stances: { first: {}, attack: { 67: toStore }, steady: { 87: toStore }, brace: {}, run: {}, spare: { 27: toStore } },
  guess: { bars: oneOrTwoBars, restore },
});

/** The extra bars go where the last burst's were, and any left over are spare. */
function orderBurst(combatant: Combatant): Ruling {
  const { ship, side } = combatant;
  const system = readySystem(combatant, 'capacitor');
  if (typeof system === 'string') return system;
  const charge = system.charge ?? 0;
  if (charge < LEAST_CHARGE) return 'Capacitor has stored too little. Leave some power spare to fill it.';
  return ({ emit }) => {
    const last = ship.burst?.returned ?? {};
    const bars = itemAt(BURST_BARS, levelOf(system));
    system.effect = { steps: stepsIn(charge * BURST_SECONDS), power: 0 };
    ship.burst = { before: powerSplit(ship), returned: {} };
    ship.extraPower = bars;
    let left = bars;
    for (const other of ship.systems) {
      const given = Math.min(left, last[other.id] ?? 0, usableBars(other) - other.power);
      other.power += given;
      left -= given;
    }
    emit({ kind: 'burst_started', side, bars });
  };
}

/** Ions only stop it for a while. A hack drains it, and it is emptied once every bar is broken. */
function runCapacitor(combatant: Combatant, context: ShipContext): void {
  const system = combatant.systems.capacitor;
  if (!system) return;
  const charge = system.charge ?? 0;
  if (system.effect) runBurst(combatant, system, system.effect, context);
  else if (system.hacked) system.charge = Math.max(0, charge - 1 / stepsIn(DRAIN_SECONDS));
  else if (charge < 1 && levelOf(system) > 0) {
    const stored = Math.min(sparePower(combatant), MOST_STORED_BARS) * manningOf(system);
    system.charge = Math.min(1, charge + stored / stepsIn(FILL_SECONDS));
    if (system.charge === 1) context.emit({ kind: 'capacitor_full', side: combatant.side });
  }
  if (system.broken === system.bars) system.charge = 0;
}

function runBurst(combatant: Combatant, system: System, effect: { steps: number }, { emit }: ShipContext): void {
  const { ship, side } = combatant;
  effect.steps -= 1;
  system.charge = effect.steps / stepsIn(BURST_SECONDS);
  ship.extraPower = effect.steps > 0 ? itemAt(BURST_BARS, levelOf(system)) : 0;
  takeBack(combatant);
  if (ship.extraPower > 0) return;
  delete ship.extraPower;
  system.effect = null;
  emit({ kind: 'burst_ended', side });
}

/** Each bar comes from whichever system has gained most since the burst began, but last from a timed effect. */
function takeBack(combatant: Combatant): void {
  const { systems, burst } = combatant.ship;
  for (let excess = powerInUse(combatant) - reactorBars(combatant); excess > 0; excess--) {
    const powered = systems.filter((system) => system.power > freeBars(system));
    const free = powered.filter(({ power, effect }) => power > (effect?.power ?? 0));
    const giver = bestOf(free.length > 0 ? free : powered, ({ id, power }) => power - (burst?.before[id] ?? 0));
    if (!giver) return;
    giver.power -= 1;
    if (burst) burst.returned[giver.id] = (burst.returned[giver.id] ?? 0) + 1;
  }
}

/** Whether power that is left spare now is put to use. */
export function isStoring(ship: ShipSummary): boolean {
  return isReady(ship, 'capacitor') && chargeOf(ship) < 1;
}

export function canBurst(ship: ShipSummary): boolean {
  return isReady(ship, 'capacitor') && chargeOf(ship) >= LEAST_CHARGE;
}

export function chargeOf(ship: ShipSummary): number {
  return systemOf(ship, 'capacitor')?.charge ?? 0;
}

function toStore({ own }: FightView): number {
  return isStoring(own) ? ALL : 0;
}

/** To meet a volley, or when it is full and none is coming. There must be more empty bars than the reactor can fill. */
function planBurst(view: FightView): ShipCommand[] {
  const { own } = view;
  if (!canBurst(own)) return [];
  const [charge, threat] = [chargeOf(own), stepsToThreat(view)];
  const meetsVolley = threat <= BURST_LEAD_STEPS && charge * stepsIn(BURST_SECONDS) > BURST_LEAD_STEPS;
  if (!meetsVolley && (charge < 1 || threat < stepsIn(BURST_SECONDS))) return [];
  const empty = own.systems.reduce(
    (sum, { id, bars, broken, locked, power }) => sum + (needsPower(id) ? bars - broken - locked - power : 0),
    0,
  );
  return empty > own.sparePower ? [{ kind: 'burst' }] : [];
}

/** A burst shows from outside, and so does its size. What is stored does not. */
function restore(system: System, seen: ShipSummary, { ship }: Combatant, random: Random): void {
  system.charge = seen.systems ? chargeOf(seen) : random.next();
  if (seen.extraPower === 0) return;
  ship.extraPower = seen.extraPower;
  if (seen.systems) return;
  system.bars = BURST_BARS.indexOf(seen.extraPower);
  system.broken = 0;
  system.effect = { steps: Math.max(1, stepsIn(system.charge * BURST_SECONDS)), power: 0 };
}
