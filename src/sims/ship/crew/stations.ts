// Saved stations, and the standing order that lets idle crew look after the ship.
import { bestOf, itemAt, sumOf } from '../../../kernel/lists';
import { healthShare } from '../../crew/sheet';
import { FIRE_NEEDS_AIR } from '../combat/fire';
import type { Combatant, Ruling } from '../state/combatant';
import { crewOf, isIn, crewStat, boardersOf, isHoldingRoom, memberCalled } from './members';
import { type DeckRoom, findRoom, middleOf, tilesApart } from '../state/deck';
import { levelOf } from '../combat/power';
import { droneIn } from '../drones/boarding';
import { repairNeeded } from './repairs';
import type { CommandOf, Crew } from '../schema';
import { claimedTile, sendTo } from './walking';
import { DEFINITIONS } from '../systems/all';
import { GO_HEAL_BELOW } from '../systems/medbay';
import { mostAir } from '../combat/air';

/** Fit enough to work for a while without air. */
const BRAVE_ABOVE = 0.75;
/** Each outranks any system's own urgency. */
const URGENCY = { fire: 100, boarders: 300 };

export function orderStations(
  combatant: Combatant,
  command: CommandOf<'to_stations' | 'save_stations' | 'standing_order'>,
): Ruling {
  if (!combatant.rules.crewWork) return 'In this duel the crew have no duties.';
  if (command.kind === 'to_stations' && command.crew !== undefined) return orderToStation(combatant, command.crew);
  return () => {
    if (command.kind === 'standing_order') {
      combatant.ship.standingOrder = command.on;
      return;
    }
    for (const member of crewAtHome(combatant)) {
      member.posted = false;
      if (command.kind === 'save_stations') member.station = destinationOf(combatant, member).id;
    }
    // Twice, because someone's station may be full until another has set off from it.
    for (const member of [...crewAtHome(combatant), ...crewAtHome(combatant)]) sendToStation(combatant, member);
  };
}

function orderToStation(combatant: Combatant, id: string): Ruling {
  const member = memberCalled(combatant, id);
  if (typeof member === 'string') return member;
  if (member.isControlled) return `${member.name} is under their control.`;
  if (member.aboard !== combatant.side) return `${member.name} is aboard the other ship.`;
  return () => {
    member.posted = false;
    sendToStation(combatant, member);
  };
}

/** The hurt go to heal, the nearest go to each job, and the rest go back to their stations. */
export function followStandingOrder(combatant: Combatant): void {
  if (!combatant.ship.standingOrder) return;
  const crew = crewAtHome(combatant);
  const free = new Set(crew.filter((member) => !isTiedDown(member) && !goesToHeal(combatant, member)));
  const helm = findRoom(combatant.deck, 'pilot');
  const pilot = bestOf([...free], (member) =>
    member.station === 'pilot' ? 2 : Number(destinationOf(combatant, member) === helm),
  );
  if (
    helm &&
    pilot &&
    free.size > 1 &&
    canBear(combatant, pilot, helm) &&
    !crew.some((other) => isTiedDown(other) && destinationOf(combatant, other) === helm)
  ) {
    free.delete(pilot);
    sendTo(combatant, pilot, helm);
  }

  for (const { room, hands } of jobsOf(combatant)) {
    const busy = crew.filter((member) => !free.has(member) && destinationOf(combatant, member) === room).length;
    for (let sent = busy; sent < hands; sent++) {
      const able = [...free].filter((member) => canBear(combatant, member, room));
      const nearest = bestOf(able, (member) => -walkLength(combatant, member, room));
      if (!nearest) break;
      free.delete(nearest);
      sendTo(combatant, nearest, room);
    }
  }
  for (const member of free) sendToRest(combatant, member);
}

function isTiedDown(member: Crew): boolean {
  return member.posted || isHoldingRoom(member);
}

function crewAtHome(combatant: Combatant): Crew[] {
  return crewOf(combatant).filter(({ aboard, isControlled }) => aboard === combatant.side && !isControlled);
}

function destinationOf({ deck }: Combatant, member: Crew): DeckRoom {
  return deck.roomAt(claimedTile(member));
}

function sendToStation(combatant: Combatant, member: Crew): void {
  const station = findRoom(combatant.deck, member.station);
  if (station) sendTo(combatant, member, station);
}

/** To their station or, if it has no air, to wherever has the most. */
function sendToRest(combatant: Combatant, member: Crew): void {
  const hasAir = (room: DeckRoom) =>
    crewStat(combatant, member, 'suffocation') === 0 || airIn(combatant, room) >= FIRE_NEEDS_AIR * 2;
  const station = findRoom(combatant.deck, member.station);
  if (station && hasAir(station)) return sendTo(combatant, member, station);
  const refuge = bestOf(combatant.deck.rooms, (room) => airIn(combatant, room));
  if (refuge && !hasAir(destinationOf(combatant, member))) sendTo(combatant, member, refuge);
}

function goesToHeal(combatant: Combatant, member: Crew): boolean {
  const medbay = findRoom(combatant.deck, 'medbay');
  if (!medbay || levelOf(combatant.systems.medbay) === 0) return false;
  if (airIn(combatant, medbay) < FIRE_NEEDS_AIR && mostAir(combatant) > 0) return false;
  if (healthShare(member) < GO_HEAL_BELOW) sendTo(combatant, member, medbay);
  return destinationOf(combatant, member) === medbay && healthShare(member) < 1;
}

function jobsOf(combatant: Combatant): { room: DeckRoom; hands: number; urgency: number }[] {
  const intruders = boardersOf(combatant.foe).filter(({ isControlled }) => !isControlled);
  const jobs = [];
  for (const compartment of combatant.compartments) {
    const { plan: room, state, system } = compartment;
    const boarders =
      sumOf(intruders, (member) => Number(isIn(combatant, room, member))) + (droneIn(combatant, compartment) ? 1 : 0);
    const needed = repairNeeded(compartment);
    if (boarders > 0) jobs.push({ room, hands: boarders + 1, urgency: URGENCY.boarders });
    else if (needed) {
      const id = compartment.gun === null ? room.system : 'weapons';
      const rank = id ? DEFINITIONS[id].repairUrgency : 0;
      const isBad = state.fire > 1.5 || (system?.broken ?? 0) > 1;
      jobs.push({ room, hands: isBad ? 2 : 1, urgency: rank + (needed === 'firefighting' ? URGENCY.fire : 0) });
    }
  }
  return jobs.length > 1 ? jobs.toSorted((a, b) => b.urgency - a.urgency) : jobs;
}

/** Whoever is already at work in an airless room stays until they are badly hurt. */
function canBear(combatant: Combatant, member: Crew, room: DeckRoom): boolean {
  if (crewStat(combatant, member, 'suffocation') === 0 || airIn(combatant, room) >= FIRE_NEEDS_AIR) return true;
  const isWorthIt = room.system === 'oxygen' || itemAt(combatant.ship.rooms, room.index).breaches > 0;
  return isWorthIt && healthShare(member) > (destinationOf(combatant, member) === room ? GO_HEAL_BELOW : BRAVE_ABOVE);
}

function airIn({ ship }: Combatant, room: DeckRoom): number {
  return itemAt(ship.rooms, room.index).air;
}

function walkLength(combatant: Combatant, member: Crew, room: DeckRoom): number {
  if (destinationOf(combatant, member) === room) return 0;
  return tilesApart(middleOf(combatant.deck, member.tile), { x: room.x + room.width / 2, y: room.y + room.height / 2 });
}
