import { stepsIn } from '../../../kernel/contract';
import { findRoute } from '../../../kernel/grid-search';
import { bestOf, itemAt } from '../../../kernel/lists';
import { type Combatant, noSuchRoom, type Ruling } from '../state/combatant';
import { type Deck, doorBetween, type DeckRoom, findRoom, isAirlock } from '../state/deck';
import { levelOf, manningOf, whyNotWorking } from '../combat/power';
import type { CommandOf, Crew } from '../schema';

export const FORCING_SECONDS_PER_LEVEL = 3;

export function doorStrength({ systems: { doors } }: Combatant): number {
  return levelOf(doors) * manningOf(doors);
}

/** How long a shut door holds someone up. Hacked doors open for the boarders and bar the crew. */
export function forcingSteps(host: Combatant, member: Crew): number {
  const isBoarder = member.side !== host.side;
  if (host.systems.doors?.hacked) return isBoarder ? 0 : stepsIn(FORCING_SECONDS_PER_LEVEL * 2);
  return isBoarder ? stepsIn(FORCING_SECONDS_PER_LEVEL * doorStrength(host)) : 0;
}

export function orderDoors(combatant: Combatant, command: CommandOf<'door' | 'all_doors' | 'vent'>): Ruling {
  const { ship, deck } = combatant;
  const fault = whyNotWorking(combatant, 'doors');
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
      if (!room) return noSuchRoom(combatant, command.room);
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
