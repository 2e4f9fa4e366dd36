// What the crew do in the room where they stand, and what the room does to them.
import { damageThrough, heal, healthShare, statOf, strengthOf } from '../../crew/sheet';
import { SUFFOCATING_BELOW, SUFFOCATION_PER_SECOND } from '../combat/air';
import { unbrokenIn, wearDown } from '../combat/breakage';
import type { Combatant, Compartment } from '../state/combatant';
import { crewIn, crewStat, hurt, isIn, isNearDeath, loyaltyOf, roomOf, SECONDS_PER_BLOW } from './members';
import { FIRE_CREW_DAMAGE, fireHarm } from '../combat/fire';
import { levelOf } from '../combat/power';
import { repair, repairNeeded } from './repairs';
import { isStunned } from './stun';
import { droneIn, hitDrone } from '../drones/boarding';
import type { Crew, ShipContext, System, Task } from '../schema';
import type { SystemId } from '../systems/list';
import { SECONDS_PER_TICK } from '../state/ticks';
import { treat } from '../systems/medbay';

/** The seconds of practice that each skill level takes, and what it adds to a system in percent. */
export const SKILL_LEVELS = [
  { seconds: 0, percent: 10 },
  { seconds: 75, percent: 20 },
  { seconds: 420, percent: 30 },
];
const SABOTAGE_SECONDS_PER_BAR = 10;

export function skillPercent({ skills }: Crew, system: SystemId): number {
  return percentAfter(skills[system] ?? 0);
}

function percentAfter(practice: number): number {
  let reached = 0;
  for (const { seconds, percent } of SKILL_LEVELS) if (practice >= seconds) reached = percent;
  return reached;
}

/** Only the most skilled of those at a system counts. */
export function updateManning(host: Combatant): void {
  for (const system of host.ship.systems) system.manning = 0;
  for (const member of host.fight.crew) {
    const system = member.aboard === host.side && member.task === 'manning' && roomOf(host, member).system;
    if (system)
      system.manning = Math.max(system.manning, skillPercent(member, system.id) + crewStat(host, member, 'manning', 0));
  }
}

export function work(host: Combatant, member: Crew, context: ShipContext): void {
  const room = roomOf(host, member);
  if (isStunned(host, member)) member.task = 'stunned';
  else if (member.route.length === 0) {
    const task = doTask(host, member, room, context);
    // Whoever was sent to do a job is free again once it is done.
    if (isAtLeisure(task) && !isAtLeisure(member.task)) member.posted = false;
    member.task = task;
  }
  endure(host, member, room, context);
}

function isAtLeisure(task: Task): boolean {
  return task === 'idle' || task === 'manning' || task === 'stunned';
}

function doTask(host: Combatant, member: Crew, room: Compartment, context: ShipContext): Task {
  const opponent = opponentOf(host, member, room);
  if (opponent) {
    // Shipmates hold back one who has been turned, but do not finish them off.
    if (opponent.isControlled && opponent.side === member.side && isNearDeath(opponent)) return 'fighting';
    const blow = damageThrough(strengthOf(member), statOf(opponent, 'defense')) * crewStat(host, member, 'blow_damage');
    hurt(host, opponent, (blow * SECONDS_PER_TICK) / SECONDS_PER_BLOW, 'combat', context);
    return 'fighting';
  }
  const { system } = room;
  if (loyaltyOf(member) !== host.side) {
    if (unbrokenIn(room) === 0) return 'idle';
    wearDown(
      host,
      room,
      (SECONDS_PER_TICK * crewStat(host, member, 'sabotage_speed')) / SABOTAGE_SECONDS_PER_BAR,
      context,
    );
    return 'sabotaging';
  }
  const drone = droneIn(host, room);
  if (drone) {
    hitDrone(host.foe, drone, (strengthOf(member) * SECONDS_PER_TICK) / SECONDS_PER_BLOW, context);
    return 'fighting';
  }
  const needed = repairNeeded(room);
  if (needed) repair(host, room, needed, crewStat(host, member, 'repair_speed'), context);
  if (needed || !system) return needed ?? 'idle';
  if (system.id === 'medbay' && healthShare(member) < 1 && levelOf(system) > 0) return 'healing';
  practise(host, member, system, context);
  return 'manning';
}

/** Those in a room pair off, and whoever is left over joins in with the first again. */
function opponentOf(host: Combatant, member: Crew, { plan }: Compartment): Crew | undefined {
  const loyalty = loyaltyOf(member);
  if (!host.fight.crew.some((other) => loyaltyOf(other) !== loyalty && isIn(host, plan, other))) return undefined;
  const present = crewIn(host, plan);
  const foes = present.filter((other) => loyaltyOf(other) !== loyalty);
  return foes[present.filter((other) => !foes.includes(other)).indexOf(member) % foes.length];
}

function practise(host: Combatant, member: Crew, { id }: System, { emit }: ShipContext): void {
  const before = member.skills[id] ?? 0;
  const practice = before + SECONDS_PER_TICK * crewStat(host, member, 'learning_speed');
  const percent = percentAfter(practice);
  member.skills[id] = practice;
  if (percent > percentAfter(before))
    emit({ kind: 'skill_gained', side: member.side, crew: member.id, name: member.name, system: id, percent });
}

function endure(host: Combatant, member: Crew, room: Compartment, context: ShipContext): void {
  const { fire } = room.state;
  if (loyaltyOf(member) === host.side) treat(host, member, room, context);
  if (member.health > 0) heal(member, crewStat(host, member, 'regeneration', 0) * SECONDS_PER_TICK);
  if (fire > 0)
    hurt(
      host,
      member,
      fire * FIRE_CREW_DAMAGE * SECONDS_PER_TICK * crewStat(host, member, 'fire_damage') * fireHarm(host),
      'fire',
      context,
    );
  hurt(host, member, suffocationIn(host, member, room), 'suffocation', context);
}

/** The health that they lose in a tick for lack of air in that room. */
export function suffocationIn(host: Combatant, member: Crew, { state }: Compartment): number {
  return state.air < SUFFOCATING_BELOW
    ? SUFFOCATION_PER_SECOND * SECONDS_PER_TICK * crewStat(host, member, 'suffocation')
    : 0;
}
