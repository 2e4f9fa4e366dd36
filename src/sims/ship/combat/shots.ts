// A shot's life between the barrel and the other ship.
import { stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import { beamLine } from './beams';
import type { Combatant } from '../state/combatant';
import { receiveShot } from './damage';
import { withPierce } from './pierce';
import { INTERCEPT_STEPS, shootDown } from './point-defence';
import type { Landing, Payload, ShipContext, ShipSetup, Shot, ShotClass, Surge, WeaponClass } from '../schema';

export const BOLT_GAP_STEPS = 6;
/** A beam spends this long on each room. */
export const SWEEP_STEPS = 15;
/** The rest of a flak burst falls on the rooms next door. */
export const FLAK_ON_TARGET_PERCENT = 50;

const FLIGHT_SECONDS: Record<WeaponClass, number> = { laser: 1.5, ion: 1.5, flak: 1.5, missile: 3, bomb: 1, beam: 0 };
const DRONE_FLIGHT_STEPS = stepsIn(0.4);
const ASTEROID_FLIGHT_STEPS = stepsIn(2.5);
const ASTEROID: Payload = {
  class: 'laser',
  shots: 1,
  damage: 1,
  pierce: 0,
  crewDamage: 0,
  firePercent: 0,
  breachPercent: 15,
};
const DUMPED_BOLT: Payload = { ...ASTEROID, breachPercent: 0 };
/** What Artillery fires. */
export const SHELL: Payload = { ...ASTEROID, class: 'missile', damage: 3, breachPercent: 10 };

/** What a reaction throws. */
const BOLT: Payload = { ...ASTEROID, breachPercent: 0 };

export function flightStepsOf({ rules }: Combatant, payload: Payload): number {
  return rules.flight ? stepsIn(FLIGHT_SECONDS[payload.class]) : 0;
}

export function payloadOf(from: Shot['from'], setup: ShipSetup): Payload {
  if (!from) return ASTEROID;
  if (from.mount === 'weapon') return itemAt(setup[from.side].weapons, from.slot);
  if (from.mount === 'reaction') return BOLT;
  if (from.mount === 'artillery') return SHELL;
  if (from.mount === 'shields') return DUMPED_BOLT;
  if (from.mount === 'surge') return surgeAt(setup, from.slot).payload;
  const drone = itemAt(setup[from.side].drones, from.slot);
  if (drone.role !== 'attack') throw new Error(`${drone.name} fires no shots.`);
  return drone.payload;
}

export function surgeAt({ script = [] }: ShipSetup, slot: number): Surge {
  const { id, then } = itemAt(script, slot);
  if (then.kind !== 'surge') throw new Error(`The script's event "${id}" is no surge.`);
  return then;
}

export function classOf(shot: Shot, setup: ShipSetup): ShotClass {
  return shot.from ? payloadOf(shot.from, setup).class : 'asteroid';
}

export function launch(
  target: Combatant,
  from: Shot['from'],
  room: number,
  delaySteps: number,
  { random }: ShipContext,
  { shots, farEnd }: { shots?: number; farEnd?: number } = {},
): void {
  const { fight, deck } = target;
  const payload = payloadOf(from, target.setup);
  const crossing = flightStepsOf(target, payload);
  const flightSteps = from
    ? Math.min(crossing, from.mount === 'drone' ? DRONE_FLIGHT_STEPS : Infinity)
    : ASTEROID_FLIGHT_STEPS;

  // Fixed as it is fired, so that it does what its odds said.
  const { pierce } = from?.mount === 'weapon' ? withPierce(target.foe, payload) : payload;

  function add(rooms: number[], delay: number): void {
    fight.shotsMade += 1;
    fight.shots.push({
      id: fight.shotsMade,
      at: target.side,
      from: from && { ...from },
      rooms,
      ageSteps: -1 - delay,
      flightSteps,
      ...(pierce !== payload.pierce && { pierce }),
    });
  }

  if (payload.class === 'beam') return add(beamLine(deck, room, payload.shots, farEnd), delaySteps);
  const { neighbours } = itemAt(deck.rooms, room);
  for (let index = 0; index < (shots ?? payload.shots); index++) {
    const strays = payload.class === 'flak' && neighbours.length > 0 && !random.chance(FLAK_ON_TARGET_PERCENT);
    add([strays ? random.pick(neighbours) : room], delaySteps + index * BOLT_GAP_STEPS);
  }
}

/** Moves on every shot aimed at this ship, and lands those that arrive. */
export function flyShots(target: Combatant, context: ShipContext): void {
  const { fight, side } = target;
  for (const shot of fight.shots) {
    if (shot.at === side && !fly(target, shot, context)) fight.shots = fight.shots.filter((other) => other !== shot);
  }
}

/** False once the shot is spent. */
function fly(target: Combatant, shot: Shot, context: ShipContext): boolean {
  const { setup } = target;
  shot.ageSteps += 1;
  const sinceArrival = shot.ageSteps - shot.flightSteps;
  if (shot.ageSteps === 0 && shot.from) {
    context.emit({
      kind: 'shot_fired',
      ...landingOf(target, shot, 0),
      ...shot.from,
      class: payloadOf(shot.from, setup).class,
    });
  }
  if (sinceArrival === -INTERCEPT_STEPS) {
    const drone = shootDown(target, classOf(shot, setup), context);
    if (drone !== null) context.emit({ kind: 'shot_down', ...landingOf(target, shot, 0), drone });
    return drone === null;
  }
  if (sinceArrival < 0 || sinceArrival % SWEEP_STEPS !== 0) return true;
  const index = sinceArrival / SWEEP_STEPS;
  const room = itemAt(target.compartments, itemAt(shot.rooms, index));
  const payload = payloadOf(shot.from, setup);
  receiveShot(
    target,
    shot.pierce === undefined ? payload : { ...payload, pierce: shot.pierce },
    room,
    landingOf(target, shot, index),
    context,
    index,
  );
  return index < shot.rooms.length - 1;
}

function landingOf({ side, setup, deck }: Combatant, shot: Shot, index: number): Landing {
  return { side, shot: shot.id, class: classOf(shot, setup), room: itemAt(deck.rooms, itemAt(shot.rooms, index)).id };
}
