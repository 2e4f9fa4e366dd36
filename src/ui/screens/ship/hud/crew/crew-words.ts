// What a crew card says.
import type { ShipSetup } from '../../../../../sims/ship/schema';
import type { CloneSummary, CrewSummary, FightSummary } from '../../../../../sims/ship/view/summary';
import { roomName } from '../../room-name';
import { secondsIn } from '../../../../shell/game/clock';

export function livingMember({ player }: FightSummary, id: string): CrewSummary | undefined {
  return player.crew.find((member) => member.id === id);
}

export function cloneOf({ player }: FightSummary, id: string): CloneSummary | undefined {
  return player.clones.find((clone) => clone.id === id);
}

/** For one who is not alive. */
export function fateOf(summary: FightSummary, id: string): string {
  const { stepsToReturn, stepsToLoss } = cloneOf(summary, id) ?? {};
  if (stepsToLoss) return `Lost in ${secondsIn(stepsToLoss)}`;
  return stepsToReturn ? `Cloned in ${secondsIn(stepsToReturn)}` : 'Fallen';
}

export function taskOf(member: CrewSummary, summary: FightSummary, setup: ShipSetup): string {
  const room = roomName(setup[member.aboard], member.destination);
  if (member.task === 'stunned') return 'Stunned';
  if (member.controlled) return 'Controlled';
  if (member.task === 'forcing_door') return 'Forcing a door';
  if (member.route.length > 0) return `To ${room}`;
  switch (member.task) {
    case 'fighting':
      return member.aboard === 'enemy' ? 'Fighting aboard' : 'Fighting boarders';
    case 'sabotaging':
      return `Wrecking ${room}`;
    case 'firefighting':
      return 'Fighting the fire';
    case 'sealing':
      return 'Sealing a breach';
    case 'mending':
      return `Mending ${room}`;
    case 'healing':
      return 'Healing';
    case 'manning': {
      const system = summary.player.systems.find(({ id }) => id === member.room);
      if (system?.id === 'pilot') return 'At the helm';
      return system?.id === 'sensors' ? 'Manning Sensors' : `${room} +${system?.manning ?? 0}%`;
    }
    default:
      return member.aboard === 'enemy' ? 'Aboard the enemy' : `In ${room}`;
  }
}
