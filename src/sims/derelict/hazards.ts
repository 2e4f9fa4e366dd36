import type { DamageType } from '../crew/schema';
import { statOf, vulnerability } from '../crew/sheet';
import { noteNearDeath } from '../battle/round/harm';
import { living } from './rooms';
import type { Derelict, DerelictContext, RoomHazard, Room } from './schema';

interface HazardFacts {
  name: string;
  /** Of full health. */
  percent: number;
  type: DamageType;
  strikes: 'everyone' | 'one';
}

export const ROOM_HAZARDS: Record<RoomHazard, HazardFacts> = {
  vacuum: { name: 'Vacuum', percent: 8, type: 'toxic', strikes: 'everyone' },
  fire: { name: 'Fire', percent: 12, type: 'heat', strikes: 'everyone' },
  live_cable: { name: 'Live cable', percent: 30, type: 'shock', strikes: 'one' },
};

/** It hurts once, never to the death, and then the team has made it safe. */
export function sufferHazard({ party }: Derelict, room: Room, { derive, emit }: DerelictContext): void {
  const { hazard } = room;
  if (!hazard) return;
  const { percent, type, strikes } = ROOM_HAZARDS[hazard];
  for (const member of strikes === 'one' ? [derive(`hazard/${room.id}`).pick(living(party))] : living(party)) {
    const damage = Math.min(
      member.health - 1,
      Math.floor((statOf(member, 'health') * percent * vulnerability(member, type)) / 100),
    );
    member.health -= damage;
    noteNearDeath(member);
    emit({ kind: 'hazard_met', room: room.id, hazard, unit: member.id, damage, health: member.health });
  }
  room.hazard = null;
}
