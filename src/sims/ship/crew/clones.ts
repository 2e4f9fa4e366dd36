// The dead who wait in a Clone bay, and their return.
import { itemAt } from '../../../kernel/lists';
import { statOf } from '../../crew/sheet';
import type { BySystem, Crew, ShipContext } from '../schema';
import type { Combatant } from '../state/combatant';
import { findRoom } from '../state/deck';
import { SYSTEM_IDS } from '../systems/list';
import { materialise, sendTo } from './walking';
import { SKILL_LEVELS } from './work';

export function awaitsClone({ systems, side }: Combatant, dead: Crew): boolean {
  return systems.clone_bay !== undefined && dead.side === side && !dead.isLost;
}

/** In the order that they died, which is the order that they return. */
export function clonesOf(combatant: Combatant): Crew[] {
  return combatant.fight.fallen.filter((dead) => awaitsClone(combatant, dead));
}

/** Anyone alive, or still to be cloned. */
export function hasCrewLeft(combatant: Combatant): boolean {
  const { fight, side } = combatant;
  return fight.crew.some((member) => member.side === side) || clonesOf(combatant).length > 0;
}

/** A clone is a level less skilled at everything. */
export function skillsOfClone(skills: BySystem): BySystem {
  const kept: BySystem = {};
  for (const id of SYSTEM_IDS) {
    const level = SKILL_LEVELS.findLastIndex(({ seconds }) => (skills[id] ?? 0) >= seconds);
    if (level > 1) kept[id] = itemAt(SKILL_LEVELS, level - 1).seconds;
  }
  return kept;
}

/** They step out whole, and set off for their station. */
export function returnClone(combatant: Combatant, member: Crew, { emit }: ShipContext): void {
  const { fight, deck, side } = combatant;
  fight.fallen = fight.fallen.filter((dead) => dead !== member);
  delete member.clone;
  member.wasCloned = true;
  member.skills = skillsOfClone(member.skills);
  member.health = statOf(member, 'health');
  if (member.lowestHealth !== undefined) member.lowestHealth = member.health;
  materialise(combatant, member, findRoom(deck, 'clone_bay') ?? itemAt(deck.rooms, 0));
  fight.crew.push(member);
  const station = findRoom(deck, member.station);
  if (station) sendTo(combatant, member, station);
  emit({ kind: 'crew_cloned', side, crew: member.id, name: member.name });
}
