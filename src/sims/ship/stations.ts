// Saved stations, and the standing order that lets idle crew look after the ship.
import { bestOf, itemAt, sumOf } from '../../kernel/lists';
import { healthShare } from '../crew/sheet';
import { FIRE_NEEDS_AIR } from './fire';
import type { Bridge, Ruling } from './bridge';
import { crewOf, isIn, speciesOf } from './crew';
import { type DeckRoom, findRoom, middleOf, tilesApart } from './deck';
import { levelOf } from './power';
import { repairNeeded } from './repairs';
import type { CommandOf, Crew } from './schema';
import type { SystemId } from './systems';
import { boardersOf } from './teleporter';
import { claimedTile, sendTo } from './walking';

export const GO_HEAL_BELOW = 0.4;
/** Fit enough to work for a while without air. */
const BRAVE_ABOVE = 0.75;
const LEAST_URGENT_FIRST: SystemId[] = ['medbay', 'engines', 'pilot', 'weapons', 'shields', 'oxygen'];

export function orderStations(
  bridge: Bridge,
  command: CommandOf<'to_stations' | 'save_stations' | 'standing_order'>,
): Ruling {
  if (!bridge.rules.crewWork) return 'In this duel the crew have no duties.';
  return () => {
    if (command.kind === 'standing_order') {
      bridge.ship.standingOrder = command.on;
      return;
    }
    for (const member of crewAtHome(bridge)) {
      member.posted = false;
      if (command.kind === 'save_stations') member.station = destinationOf(bridge, member).id;
    }
    // Twice, because someone's station may be full until another has set off from it.
    for (const member of [...crewAtHome(bridge), ...crewAtHome(bridge)]) sendToStation(bridge, member);
  };
}

/** The hurt go to heal, the nearest go to each job, and the rest go back to their stations. */
export function followStandingOrder(bridge: Bridge): void {
  if (!bridge.ship.standingOrder) return;
  const crew = crewAtHome(bridge);
  const free = new Set(crew.filter((member) => !member.posted && !goesToHeal(bridge, member)));
  const helm = findRoom(bridge.deck, 'pilot');
  const pilot = bestOf([...free], (member) =>
    member.station === 'pilot' ? 2 : Number(destinationOf(bridge, member) === helm),
  );
  if (
    helm &&
    pilot &&
    free.size > 1 &&
    canBear(bridge, pilot, helm) &&
    !crew.some((other) => other.posted && destinationOf(bridge, other) === helm)
  ) {
    free.delete(pilot);
    sendTo(bridge, pilot, helm);
  }

  for (const { room, hands } of jobsOf(bridge)) {
    const busy = crew.filter((member) => !free.has(member) && destinationOf(bridge, member) === room).length;
    for (let sent = busy; sent < hands; sent++) {
      const able = [...free].filter((member) => canBear(bridge, member, room));
      const nearest = bestOf(able, (member) => -walkLength(bridge, member, room));
      if (!nearest) break;
      free.delete(nearest);
      sendTo(bridge, nearest, room);
    }
  }
  for (const member of free) sendToRest(bridge, member);
}

function crewAtHome(bridge: Bridge): Crew[] {
  return crewOf(bridge).filter(({ aboard }) => aboard === bridge.side);
}

function destinationOf({ deck }: Bridge, member: Crew): DeckRoom {
  return deck.roomAt(claimedTile(member));
}

function sendToStation(bridge: Bridge, member: Crew): void {
  const station = findRoom(bridge.deck, member.station);
  if (station) sendTo(bridge, member, station);
}

/** To their station or, if it has no air, to wherever has the most. */
function sendToRest(bridge: Bridge, member: Crew): void {
  const hasAir = (room: DeckRoom) => !speciesOf(bridge, member).breathes || airIn(bridge, room) >= FIRE_NEEDS_AIR * 2;
  const station = findRoom(bridge.deck, member.station);
  if (station && hasAir(station)) return sendTo(bridge, member, station);
  const refuge = bestOf(bridge.deck.rooms, (room) => airIn(bridge, room));
  if (refuge && !hasAir(destinationOf(bridge, member))) sendTo(bridge, member, refuge);
}

function goesToHeal(bridge: Bridge, member: Crew): boolean {
  const medbay = findRoom(bridge.deck, 'medbay');
  if (!medbay || levelOf(bridge.systems.medbay) === 0 || airIn(bridge, medbay) < FIRE_NEEDS_AIR) return false;
  if (healthShare(member) < GO_HEAL_BELOW) sendTo(bridge, member, medbay);
  return destinationOf(bridge, member) === medbay && healthShare(member) < 1;
}

function jobsOf(bridge: Bridge): { room: DeckRoom; hands: number; urgency: number }[] {
  const intruders = boardersOf(bridge.foe);
  const jobs = [];
  for (const compartment of bridge.compartments) {
    const { plan: room, state, system } = compartment;
    const boarders = sumOf(intruders, (member) => Number(isIn(bridge, room, member)));
    const needed = repairNeeded(compartment);
    if (boarders > 0) jobs.push({ room, hands: boarders + 1, urgency: 30 });
    else if (needed) {
      const rank = room.system ? LEAST_URGENT_FIRST.indexOf(room.system) + 1 : 0;
      const isBad = state.fire > 1.5 || (system?.broken ?? 0) > 1;
      jobs.push({ room, hands: isBad ? 2 : 1, urgency: rank + (needed === 'firefighting' ? 10 : 0) });
    }
  }
  return jobs.length > 1 ? jobs.toSorted((a, b) => b.urgency - a.urgency) : jobs;
}

/** Whoever is already at work in an airless room stays until they are badly hurt. */
function canBear(bridge: Bridge, member: Crew, room: DeckRoom): boolean {
  if (!speciesOf(bridge, member).breathes || airIn(bridge, room) >= FIRE_NEEDS_AIR) return true;
  const isWorthIt = room.system === 'oxygen' || itemAt(bridge.ship.rooms, room.index).breaches > 0;
  return isWorthIt && healthShare(member) > (destinationOf(bridge, member) === room ? GO_HEAL_BELOW : BRAVE_ABOVE);
}

function airIn({ ship }: Bridge, room: DeckRoom): number {
  return itemAt(ship.rooms, room.index).air;
}

function walkLength(bridge: Bridge, member: Crew, room: DeckRoom): number {
  if (destinationOf(bridge, member) === room) return 0;
  return tilesApart(middleOf(bridge.deck, member.tile), { x: room.x + room.width / 2, y: room.y + room.height / 2 });
}
