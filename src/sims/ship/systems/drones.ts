import * as z from 'zod/mini';
import { bestOf, sumOf } from '../../../kernel/lists';
import { planDrones } from '../ai/drones';
import { runBoarder } from '../drones/boarding';
import { runWelder } from '../drones/hull';
import { runHunter } from '../drones/hunter';
import type { Combatant, Compartment, Craft, Ruling } from '../state/combatant';
import { isLoaded, isOffensive, reloadSteps, runningCraft } from '../combat/drone-bay';
import { manningOf } from '../combat/power';
import { type Repair, repair, repairNeeded } from '../crew/repairs';
import { type ShipContext, command, type CommandOf, type Side, slotSchema } from '../schema';
import { launch } from '../combat/shots';
import { STEPS_PER_TICK } from '../state/ticks';
import type { FightView, ShipSummary } from '../view/summary';
import { ALL, defineSystem, oneOrTwoBars } from './define';
import { shipStat } from '../modifiers/modifier';

/** How often an attack drone fires where one of its ship's weapons is aimed, and not at any room. */
export const FOLLOWS_AIM_PERCENT = 50;
const URGENCY: Record<Repair, number> = { sealing: 3, firefighting: 2, mending: 1 };

const COMMANDS = [command('drone', { slot: slotSchema, on: z.boolean() })] as const;

declare module '../schema/added' {
  interface SystemCommands {
    drones: typeof COMMANDS;
  }
  interface SystemEvents {
    drones:
      /** `side` is the ship that is boarded. */
      | { kind: 'drone_boarded'; side: Side; room: string; slot: number }
      | { kind: 'drone_destroyed'; side: Side; slot: number }
      /** `hunter` is a slot on the other ship. */
      | { kind: 'drone_hunted'; side: Side; slot: number; hunter: number; isHit: boolean }
      | { kind: 'hull_patched'; side: Side; hull: number };
  }
}

export const drones = defineSystem({
  id: 'drones',
  orders: {
    commands: COMMANDS,
    rule: orderDrone,
    choices: ({ ship }) => ship.drones.map(({ on }, slot) => ({ kind: 'drone', slot, on: !on })),
    plan: planDrones,
  },
  run: { tick: runDrones },
  recharge: null,
  modifiers: [],
  sale: { price: 55, bars: 2 },
  barPriceStep: 7,
  roomTiles: 2,
  posts: { 60: 1 },
  repairUrgency: 0,
  vitalBars: 0,
  presets: { attack: { 40: ALL }, brace: {}, run: {}, spare: {} },
  stances: {
    first: {},
    attack: { 40: allDrones },
    steady: { 50: allDrones },
    brace: { 20: guards, 80: allDrones },
    run: {},
    spare: {},
  },
  guess: { bars: oneOrTwoBars, inUse: { bars: drawOf, turn: 40 } },
});

/** A hacked bay's attack drones fire on their own ship, and the others stop. */
function runDrones(combatant: Combatant, context: ShipContext): void {
  const { craft, systems, side, fight, ship } = combatant;
  if (craft.length === 0) return;
  for (const { state } of craft) if (fight.steps >= (state.downUntil ?? Infinity)) delete state.downUntil;
  const running = runningCraft(combatant);
  const manning = manningOf(systems.drones);
  const speed = 1 + shipStat(combatant, 'drone_speed') / 100;
  for (const drone of craft) {
    const { spec, state } = drone;
    const isRunning = running.includes(drone);
    const wasLoaded = isLoaded(drone);
    state.chargeSteps = isRunning
      ? Math.min(reloadSteps(spec), state.chargeSteps + STEPS_PER_TICK * manning * speed)
      : 0;
    if (!isRunning && state.aboard) delete state.aboard;
    if (!isRunning || !isLoaded(drone) || (systems.drones?.hacked && spec.role !== 'attack')) continue;
    if (spec.role === 'shield' && !wasLoaded)
      context.emit({ kind: 'shield_restored', side, shields: ship.shieldLayers });
    act(combatant, drone, context);
  }
}

/** Defence and shield drones wait for a shot to come. */
function act(combatant: Combatant, drone: Craft, context: ShipContext): void {
  const { systems, side } = combatant;
  const { slot, spec, state } = drone;
  if (spec.role === 'attack') {
    const target = systems.drones?.hacked ? combatant : combatant.foe;
    state.chargeSteps = 0;
    launch(target, { side, mount: 'drone', slot }, roomToAttack(combatant, target, context), 0, context);
  } else if (spec.role === 'repair') {
    const job = droneJob(combatant);
    if (job) repair(combatant, job.room, job.work, spec.handiness * manningOf(systems.drones), context);
  } else if (spec.role === 'boarding') runBoarder(combatant, drone, spec, context);
  else if (spec.role === 'hunter') runHunter(combatant, drone, spec, context);
  else if (spec.role === 'hull') runWelder(combatant, drone, spec, context);
}

function roomToAttack(owner: Combatant, target: Combatant, { random }: ShipContext): number {
  const aimedAt = target === owner ? [] : owner.ship.weapons.flatMap((weapon) => weapon.target ?? []);
  return aimedAt.length > 0 && random.chance(FOLLOWS_AIM_PERCENT)
    ? random.pick(aimedAt)
    : random.pick(target.deck.rooms).index;
}

/** Where a repair drone works. Breaches come first, because it does not breathe. */
export function droneJob({ systems, compartments }: Combatant): { room: Compartment; work: Repair } | undefined {
  if (systems.drones?.hacked) return undefined;
  const urgencyOf = (work: Repair | null) => (work ? URGENCY[work] : 0);
  const room = bestOf(compartments, (each) => urgencyOf(repairNeeded(each)));
  const work = room && repairNeeded(room);
  return room && work ? { room, work } : undefined;
}

function orderDrone({ ship }: Combatant, { slot, on }: CommandOf<'drone'>): Ruling {
  const drone = ship.drones[slot];
  return drone ? () => Object.assign(drone, { on }) : `There is no drone in slot ${slot}.`;
}

function drawOf({ drones }: ShipSummary): number {
  return sumOf(drones, ({ draw }) => draw);
}

function allDrones({ own }: FightView): number {
  return sumOf(own.drones, ({ on, draw }) => (on ? draw : 0));
}

function guards({ own }: FightView): number {
  return sumOf(own.drones, (drone) => (drone.on && !isOffensive(drone) && drone.role !== 'repair' ? drone.draw : 0));
}
