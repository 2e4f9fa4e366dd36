import { STEPS_PER_SECOND, stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import type { Combatant } from '../state/combatant';
import { faultOf, levelOf, manningOf, usableBars, whyNotWorking } from '../combat/power';
import type { ShipContext, Side } from '../schema';
import { shipStat } from '../modifiers/modifier';
import type { JumpFault, ShipSummary } from '../view/summary';
import { ALL, defineSystem } from './define';
import { CLOAK_EVASION_PERCENT } from './cloak';

export const EVASION_PERCENT_PER_BAR = 5;
export const SPOOL_STEPS_PER_BAR = STEPS_PER_SECOND;
/** By bars of Pilot: what they add with someone at the helm, and the share of evasion kept with nobody. */
export const PILOT_BONUS_PERCENT = [0, 3, 6, 10];
export const AUTOPILOT_SHARE = [0, 0.4, 0.6, 0.8];
/** A bar of Engines gives 1 a step. */
export const FULL_JUMP_CHARGE = stepsIn(60);
const HACKED_JUMP_DRAIN = 4;
const CRUISING_BARS = 2;
/** The forecast takes manning to make a bar worth this much more. */
const MANNED_WORTH = 1.2;

declare module '../schema/added' {
  interface SystemEvents {
    engines: { kind: 'jump_ready'; side: Side };
  }
}

export const engines = defineSystem({
  id: 'engines',
  orders: null,
  run: { step: runEngines },
  recharge: null,
  modifiers: [],
  sale: null,
  barPriceStep: 6,
  roomTiles: 2,
  posts: { 30: 1 },
  repairUrgency: 20,
  vitalBars: 0,
  presets: { attack: { 70: ALL }, brace: { 40: ALL }, run: { 10: ALL }, spare: {} },
  stances: {
    first: {},
    attack: {},
    steady: { 90: CRUISING_BARS },
    brace: { 40: ALL },
    run: { 10: ALL },
    spare: { 30: ALL },
  },
  guess: {
    bars: (reactor, random) => Math.floor(reactor / 4 + random.next()),
    inUse: { bars: barsToEvade, turn: 20 },
  },
});

export function hasPilot(combatant: Combatant): boolean {
  const helm = combatant.systems.pilot;
  if (!combatant.rules.crewWork) return true;
  if (!helm || usableBars(helm) === 0 || helm.hacked) return false;
  return helm.manning > 0 || shipStat(combatant, 'autopilot') > 0;
}

export function evasionPercent(combatant: Combatant): number {
  return shipStat(combatant, 'evasion', Math.round(flownEvasion(combatant)));
}

function runEngines(combatant: Combatant, { emit }: ShipContext): void {
  const { ship, systems, rules } = combatant;
  const bars = levelOf(systems.engines);
  if (rules.engineSpool) ship.spoolSteps = Math.min(ship.spoolSteps + 1, bars * SPOOL_STEPS_PER_BAR);
  if (!rules.jumpDrive) return;
  if (systems.engines?.hacked) ship.jumpCharge = Math.max(0, ship.jumpCharge - HACKED_JUMP_DRAIN);
  if (ship.jumpCharge === FULL_JUMP_CHARGE || !hasPilot(combatant)) return;
  ship.jumpCharge = Math.min(FULL_JUMP_CHARGE, ship.jumpCharge + bars);
  if (ship.jumpCharge === FULL_JUMP_CHARGE) emit({ kind: 'jump_ready', side: ship.side });
}

/** At the present power; null while the drive is not charging. */
export function stepsToJump(combatant: Combatant): number | null {
  const missing = FULL_JUMP_CHARGE - combatant.ship.jumpCharge;
  const rate = combatant.rules.jumpDrive && hasPilot(combatant) ? levelOf(combatant.systems.engines) : 0;
  if (missing === 0) return 0;
  return rate > 0 ? Math.ceil(missing / rate) : null;
}

/** What the ship lacks for a jump, apart from a charged drive. */
export function jumpFault(combatant: Combatant): JumpFault | null {
  if (!hasPilot(combatant)) {
    // The helm needs no power for a jump.
    const fault = faultOf(combatant.systems.pilot);
    return { system: 'pilot', fault: fault === null || fault === 'unpowered' ? 'unmanned' : fault };
  }
  const fault = faultOf(combatant.systems.engines);
  return fault && { system: 'engines', fault };
}

export function whyNoJump(combatant: Combatant): string | null {
  if (!combatant.rules.jumpDrive) return 'There is no jumping out of this duel.';
  if (!hasPilot(combatant)) return 'A jump needs a pilot at a working helm.';
  const isCharged = combatant.ship.jumpCharge === FULL_JUMP_CHARGE;
  return whyNotWorking(combatant, 'engines') ?? (isCharged ? null : 'The jump drive is still charging.');
}

function flownEvasion(combatant: Combatant): number {
  const { ship, systems, rules } = combatant;
  const spooled = rules.engineSpool ? Math.floor(ship.spoolSteps / SPOOL_STEPS_PER_BAR) : Infinity;
  const bars = Math.min(spooled, levelOf(systems.engines));
  const plain = bars * EVASION_PERCENT_PER_BAR;
  if (!rules.crewWork || bars === 0) return plain;
  const helmBars = levelOf(systems.pilot);
  const manned = plain * (manningOf(systems.engines) + manningOf(systems.pilot) - 1);
  return hasPilot(combatant)
    ? manned + itemAt(PILOT_BONUS_PERCENT, helmBars)
    : manned * itemAt(AUTOPILOT_SHARE, helmBars);
}

function barsToEvade({ evasion, cloaked }: ShipSummary): number {
  return Math.round((evasion - (cloaked ? CLOAK_EVASION_PERCENT : 0)) / EVASION_PERCENT_PER_BAR / MANNED_WORTH);
}
