import { stepsIn } from '../../kernel/contract';
import { findRoute } from '../../kernel/grid-search';
import { bestOf, itemAt } from '../../kernel/lists';
import { type Bridge, noSuchRoom, type Ruling } from './bridge';
import { type Deck, doorBetween, type DeckRoom, findRoom, isAirlock } from './deck';
import { levelOf, manningOf, whyNotWorking } from './power';
import type { CommandOf, Crew } from './schema';

export const FORCING_SECONDS_PER_LEVEL = 3;

export function doorStrength({ systems: { doors } }: Bridge): number {
  return levelOf(doors) * manningOf(doors);
}

/** How long a shut door holds someone up. Hacked doors open for the boarders and bar the crew. */
export function forcingSteps(host: Bridge, member: Crew): number {
  const isBoarder = member.side !== host.side;
  if (host.systems.doors?.hacked) return isBoarder ? 0 : stepsIn(FORCING_SECONDS_PER_LEVEL * 2);
  return isBoarder ? stepsIn(FORCING_SECONDS_PER_LEVEL * doorStrength(host)) : 0;
}

export function orderDoors(bridge: Bridge, command: CommandOf<'door' | 'all_doors' | 'vent'>): Ruling {
  const { ship, deck } = bridge;
  const fault = whyNotWorking(bridge, 'doors');
  if (fault) return fault;
  const set = (doors: number[], open: boolean) => () => {
    for (const door of doors) ship.doors[door] = open;
  };
  switch (command.kind) {
    case 'door':
      return deck.doors[command.door] ? set([command.door], command.open) : `There is no door ${command.door}.`;
    case 'all_doors':
      return set(
        deck.doors.filter((door) => !command.open || !isAirlock(door)).map(({ index }) => index),
        command.open,
      );
    case 'vent': {
      const room = findRoom(deck, command.room);
      if (!room) return noSuchRoom(bridge, command.room);
      const doors = doorsToSpace(deck, room);
      return doors ? set(doors, true) : 'This ship has no airlock.';
    }
  }
}

/** The fewest doors between a room and space, the airlock included. */
function doorsToSpace(deck: Deck, room: DeckRoom): number[] | undefined {
  const start = itemAt(room.tiles, 0);
  const ways = deck.doors.filter(isAirlock).map((airlock) => {
    const route = findRoute(deck, start, { isMet: (tile) => airlock.rooms.includes(deck.roomAt(tile)) }) ?? [];
    const passed = route.flatMap(
      (tile, index) => doorBetween(deck.doors, route[index - 1] ?? start, tile)?.index ?? [],
    );
    return [...passed, airlock.index];
  });
  return bestOf(ways, (way) => -way.length);
}
