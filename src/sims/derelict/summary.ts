// What the player can see. A room appears once it has been peeked into, and only with the monsters in view.
import { copyState } from '../../kernel/copy';
import { lazily } from '../../kernel/lazy';
import { itemAt } from '../../kernel/lists';
import type { Item } from '../crew/schema';
import { statOf } from '../crew/sheet';
import type { Cell, Fighter } from '../battle/schema';
import { type BattleSummary, inSight } from '../battle/summary';
import { battles, fightUnderWay } from './fights';
import { findsHeld, worthOf } from './loot';
import { perceivedRating } from './rating';
import { reasonFor } from './reasons';
import { here, knownMonsters, knownRooms, routesOpen } from './rooms';
import type { Derelict, DerelictSetup, FightRecord, RoomHazard, Plan, Room } from './schema';
import { outlookFor } from './planning';
import { effectWords, feltIn } from './wreck/effects';
import { CUTTING, helpFor, type HelpSummary, sealedDoors } from './wreck/help';
import { choiceIn, type ChoiceSummary } from './wreck/places';
import { taskIn } from './wreck/vault';

export type { ChoiceSummary, HelpSummary };

export interface RoomSummary extends Pick<Room, 'id' | 'name' | 'at' | 'status'> {
  /** The vault is on the plan from the start. */
  isVault: boolean;
  /** Null until the room has been cleared, or lit or scanned. */
  exits: string[] | null;
  /** The rooms behind its sealed doors, once it is cleared. */
  sealed: string[];
  /** Null for a plain room, and for one not yet seen. */
  kind: string | null;
  /** Its find or its choice is still to be had. */
  isUnsearched: boolean;
  /** For a vault with an objective: what that is, if the team has learnt it. */
  task: string | null;
  hasObjective: boolean;
  /** The team knows that no monster is hiding. */
  isAllSeen: boolean;
  /** These five are null for a room not yet seen. The rating is the perceived one, against the team as it is now. */
  rating: number | null;
  outlook: ReturnType<typeof outlookFor> | null;
  monsters: Pick<Fighter, 'name' | 'description' | 'size' | 'look' | 'health'>[] | null;
  hazard: RoomHazard | null;
  hasSalvage: boolean | null;
}

export interface DerelictSummary extends Pick<Derelict, 'name' | 'threshold' | 'locks' | 'stash' | 'scrap'> {
  room: string;
  path: string[];
  /** The dead stay, with no health. In a fight, health and gear are as they stand there. */
  party: (Fighter & { maxHealth: number })[];
  rooms: RoomSummary[];
  /** The corners of the hull, in room places. */
  bounds: { least: Cell; most: Cell };
  /** What the team will do at the next step, with its rooms in walking order. Null in a fight, and at the end. */
  plan: { kind: Plan['kind']; route: string[]; reason: string } | null;
  /** The rooms that `go` can name. */
  destinations: string[];
  /** What this room offers. The next step leaves it alone. */
  choice: ChoiceSummary | null;
  /** The rooms that could be cut or hacked into from here, and what cutting costs. */
  sealedDoors: string[];
  cuttingCost: string;
  help: HelpSummary[];
  /** Survivors who are coming home with the team. */
  recruits: number;
  /** The player has called the team home, in a fight or out of one. */
  isRecalled: boolean;
  /** What it has found and still holds. */
  finds: Item[];
  /** The scrap, and what those finds would fetch. A team that is wiped out has no haul. */
  haulWorth: number;
  /** The same for all that it has found, whatever became of it. */
  foundWorth: number;
  fights: FightRecord[];
  /** Also for the one step after it has ended. */
  fight: BattleSummary | null;
}

export function summary(derelict: Derelict, setup: DerelictSetup): DerelictSummary {
  const lazy = lazySummary(derelict, setup);
  return { ...lazy, plan: lazy.plan && { ...lazy.plan } };
}

/** A bot is asked in every room, and should not pay each time for all the rooms that it does not look at. */
export function lazySummary(derelict: Derelict, setup: DerelictSetup): DerelictSummary {
  const { name, threshold, rooms, plan, scrap, vault, recruits = 0 } = derelict;
  const idsOf = (indexes: number[]) => indexes.map((index) => itemAt(rooms, index).id);
  const underWay = fightUnderWay(derelict);
  const partyNow = () =>
    derelict.party.map((member) => {
      const { health, weapon, armor, items } = underWay?.state.units.find(({ id }) => id === member.id) ?? member;
      return { ...member, health, weapon, armor, items };
    });
  const isLost = derelict.outcome === 'defeat';
  const finds = () => (isLost ? [] : findsHeld(derelict, partyNow()));
  return lazily<DerelictSummary>({
    name: () => name,
    room: () => here(derelict).id,
    path: () => idsOf(derelict.path),
    party: () => copyState(partyNow()).map((member) => ({ ...member, maxHealth: statOf(member, 'health') })),
    rooms: () => knownRooms(derelict).map((room) => describeRoom(derelict, room, room === rooms[vault])),
    bounds: () => ({ least: cornerOf(rooms, Math.min), most: cornerOf(rooms, Math.max) }),
    threshold: () => threshold,
    plan: () =>
      underWay || derelict.outcome
        ? null
        : lazily({
            kind: () => plan.kind,
            route: () => idsOf(plan.route).toReversed(),
            reason: () => reasonFor(derelict),
          }),
    destinations: () => idsOf(routesOpen(derelict).map((route) => itemAt(route, 0))),
    choice: () => choiceIn(derelict, setup),
    sealedDoors: () => (underWay || derelict.outcome ? [] : idsOf(sealedDoors(derelict))),
    cuttingCost: () => effectWords(feltIn(setup, CUTTING)),
    help: () => helpFor(derelict, setup),
    recruits: () => (isLost ? 0 : recruits),
    isRecalled: () => plan.kind === 'recalled',
    locks: () => copyState(derelict.locks),
    stash: () => copyState(derelict.stash),
    scrap: () => scrap,
    finds: () => copyState(finds()),
    haulWorth: () => (isLost ? 0 : worthOf(scrap, finds(), recruits)),
    foundWorth: () => worthOf(scrap, derelict.finds, recruits),
    fights: () => copyState(derelict.fights),
    fight: () => derelict.fight && inSight(battles.summary(derelict.fight)),
  });
}

function describeRoom({ rooms, party, threshold }: Derelict, room: Room, isVault: boolean): RoomSummary {
  const { id, name, at, status, hazard } = room;
  const idAt = (index: number) => itemAt(rooms, index).id;
  const furnished = status === 'unknown' ? undefined : room.place;
  const place = {
    id,
    name,
    at: copyState(at),
    status,
    isVault,
    exits: status === 'cleared' || room.charted ? room.exits.map(idAt) : null,
    sealed: status === 'cleared' ? (room.sealed ?? []).map(idAt) : [],
    kind: furnished?.kind ?? null,
    isUnsearched: furnished !== undefined && !furnished.spent,
    task: room.foretold || room.visits > 0 ? taskIn(room) : null,
    hasObjective: room.lineup !== undefined,
    isAllSeen: room.visits > 0 || Boolean(room.exposed),
  };
  if (status === 'unknown')
    return { ...place, rating: null, outlook: null, monsters: null, hazard: null, hasSalvage: null };
  const monsters = knownMonsters(room).map((monster) => ({
    name: monster.name,
    description: monster.description,
    size: monster.size,
    look: monster.look && { ...monster.look },
    health: monster.health,
  }));
  const rating = perceivedRating(room, party);
  return {
    ...place,
    rating,
    outlook: outlookFor(rating, threshold),
    monsters,
    hazard,
    hasSalvage: room.scrap > 0 || room.items.length > 0,
  };
}

function cornerOf(rooms: Room[], extreme: (...values: number[]) => number): Cell {
  return [extreme(...rooms.map(({ at }) => at[0])), extreme(...rooms.map(({ at }) => at[1]))];
}
