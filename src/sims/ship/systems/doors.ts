import * as z from 'zod/mini';
import { findRoute } from '../../../kernel/grid-search';
import { bestOf, itemAt } from '../../../kernel/lists';
import type { Combatant, Ruling } from '../state/combatant';
import { type Deck, doorBetween, type DeckRoom, findRoom, isAirlock, noSuchRoom } from '../state/deck';
import { whyNotWorking } from '../combat/power';
import { type CommandOf, command, type ShipCommand, slotSchema } from '../schema';
import { idSchema } from '../../../kernel/fields';
import { systemOf } from '../ai/reading';
import type { FightView, RoomSummary } from '../view/summary';
import { defineSystem, oneOrTwoBars } from './define';
import { FIRE_NEEDS_AIR } from '../combat/fire';
const BLAZE_TILES = 2;
const AIR_TO_SPARE = 60;
const LEAST_AIR = 35;

const COMMANDS = [
  command('door', { door: slotSchema, open: z.boolean() }),
  /** Opening leaves the airlocks shut. */
  command('all_doors', { open: z.boolean() }),
  /** Opens the shortest way from the room to space. */
  command('vent', { room: idSchema }),
] as const;

declare module '../schema/added' {
  interface SystemCommands {
    doors: typeof COMMANDS;
  }
}

export const doors = defineSystem({
  id: 'doors',
  orders: {
    commands: COMMANDS,
    rule: orderDoors,
    choices: ({ compartments, ship }) => [
      ...compartments.flatMap(({ plan, state }): ShipCommand[] =>
        state.fire ? [{ kind: 'vent', room: plan.id }] : [],
      ),
      { kind: 'all_doors', open: !ship.doors.includes(true) },
    ],
    plan: planVenting,
  },
  run: {},
  recharge: null,
  modifiers: [],
  sale: null,
  barPriceStep: 14,
  roomTiles: 2,
  posts: { 70: 1 },
  repairUrgency: 0,
  vitalBars: 0,
  presets: { attack: {}, brace: {}, run: {}, spare: {} },
  stances: { first: {}, attack: {}, steady: {}, brace: {}, run: {}, spare: {} },
  guess: { bars: oneOrTwoBars },
});

function orderDoors(combatant: Combatant, command: CommandOf<'door' | 'all_doors' | 'vent'>): Ruling {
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

/** Vents a blaze or boarders that nobody is there to deal with, once the crew are under the standing order. */
function planVenting({ own, foe, rules }: FightView): ShipCommand[] {
  if (!rules.crewWork || !own.standingOrder || !systemOf(own, 'doors')?.level) return [];
  const isBoarded = ({ id }: RoomSummary) => foe.crew?.some(({ aboard, room }) => aboard === own.side && room === id);
  const isAttended = ({ id }: RoomSummary) =>
    own.crew.some(({ aboard, destination }) => aboard === own.side && destination === id);
  const troubled = own.rooms.filter(
    (room) => !isAttended(room) && ((room.fire ?? 0) >= BLAZE_TILES || isBoarded(room)),
  );
  if (own.doors.includes(true))
    return troubled.length === 0 || own.air < LEAST_AIR ? [{ kind: 'all_doors', open: false }] : [];
  const room = troubled.find(({ air }) => (air ?? 0) >= FIRE_NEEDS_AIR);
  return room && own.air >= AIR_TO_SPARE ? [{ kind: 'vent', room: room.id }] : [];
}
