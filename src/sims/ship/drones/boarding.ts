// A boarding drone passes the shields, and wrecks one system after another until the crew destroy it.
import { itemAt } from '../../../kernel/lists';
import { unbrokenIn, wearDown } from '../combat/breakage';
import { crewIn, hurt, loyaltyOf } from '../crew/members';
import type { DroneOf, ShipContext } from '../schema';
import type { Combatant, Compartment, Craft } from '../state/combatant';
import { SECONDS_PER_TICK } from '../state/ticks';

export function runBoarder(
  owner: Combatant,
  { slot, state }: Craft,
  spec: DroneOf<'boarding'>,
  context: ShipContext,
): void {
  const { foe } = owner;
  if (!state.aboard) {
    const { plan } = nextRoom(owner, foe.compartments, context) ?? itemAt(foe.compartments, 0);
    state.aboard = { room: plan.index, health: spec.health };
    return context.emit({ kind: 'drone_boarded', side: foe.side, room: plan.id, slot });
  }
  const room = itemAt(foe.compartments, state.aboard.room);
  const defender = crewIn(foe, room.plan).find((member) => loyaltyOf(member) === foe.side);
  if (defender) hurt(foe, defender, spec.crewDamage * SECONDS_PER_TICK, 'combat', context);
  if (isWorking(room)) wearDown(foe, room, SECONDS_PER_TICK / spec.secondsPerBar, context);
  else if (!defender) {
    const nextDoor = room.plan.neighbours.map((index) => itemAt(foe.compartments, index));
    const next = nextRoom(owner, nextDoor, context) ?? nextRoom(owner, foe.compartments, context);
    state.aboard.room = (next ?? room).plan.index;
  }
}

/** The other ship's drone that is in this room, if there is one. */
export function droneIn({ foe }: Combatant, { plan }: Compartment): Craft | undefined {
  for (const drone of foe.craft) if (drone.state.aboard?.room === plan.index) return drone;
  return undefined;
}

export function hitDrone({ side }: Combatant, { slot, state }: Craft, blow: number, { emit }: ShipContext): void {
  if (!state.aboard) return;
  state.aboard.health -= blow;
  if (state.aboard.health > 0) return;
  delete state.aboard;
  state.chargeSteps = 0;
  emit({ kind: 'drone_destroyed', side, slot });
}

/** Of those with a working system: the one that its ship's weapons are aimed at, or else any. */
function nextRoom(
  { ship }: Combatant,
  rooms: readonly Compartment[],
  { random }: ShipContext,
): Compartment | undefined {
  const working = rooms.filter(isWorking);
  const aimedAt = working.find(({ plan }) => ship.weapons.some(({ target }) => target === plan.index));
  return aimedAt ?? (working.length > 0 ? random.pick(working) : undefined);
}

function isWorking(room: Compartment): boolean {
  return unbrokenIn(room) > 0;
}
