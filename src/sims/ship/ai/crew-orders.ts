// The `veteran`'s crew orders. The standing order does the chores: these are what a good player adds to it.
import { bestOf, itemAt, sumOf } from '../../../kernel/lists';
import type { ShipCommand } from '../schema';
import { GO_HEAL_BELOW } from '../systems/medbay';
import type { CrewSummary, FightView, RoomSummary } from '../view/summary';
import { planAbility } from './abilities';
import { THINK_EVERY_STEPS } from './orders';
import { systemOf } from './reading';
import { isMustering, partyOf } from './boarding-party';
import type { Style } from './styles';

/** What skill at each post is worth. */
const POST_WORTH: Record<string, number> = { weapons: 3, engines: 1.5, pilot: 1.5, shields: 1 };
/** In percent of skill, for an ability that holds a room. */
const KNACK_WORTH: Record<string, Record<string, number>> = {
  manning: { weapons: 25, engines: 10 },
  free_power: { weapons: 15, engines: 30, shields: 45 },
  room_seal: { weapons: 10, shields: 15 },
};
const UNSKILLED_PERCENT = 10;
/** A swap leaves two posts empty for a few seconds. */
const LEAST_GAIN = 10;
/** A share of their health. */
const FIT_ABOVE = 0.6;
const THIN_AIR = 30;
const MOST_MENDERS = 3;
/** These change who is where, so the view would be out of date. */
const MOVES: ShipCommand['kind'][] = ['move_crew', 'teleport', 'recall_boarders', 'control_mind', 'save_stations'];

/** One order at a time, so that no room is filled twice. `planned` are the other orders of this moment. */
export function planCrew(view: FightView, style: Style, planned: ShipCommand[]): ShipCommand[] {
  const { own, rules } = view;
  if (!rules.crewWork || planned.some(({ kind }) => MOVES.includes(kind))) return [];
  // The boarding party has a plan of its own.
  const party = isMustering(view, style) ? partyOf(view) : [];
  const hands = own.crew.filter(
    (member) => member.aboard === own.side && !member.controlled && !party.includes(member),
  );
  const swap = view.steps < THINK_EVERY_STEPS ? swapPosts(view, hands) : [];
  if (swap.length > 0) return swap;
  const ability = planAbility(view);
  if (ability.length > 0) return ability;
  const order = pullOut(view, hands) ?? reinforce(view, hands) ?? sendToRally(view, hands) ?? release(view, hands);
  return order ? [order] : [];
}

/** The one exchange of stations that gains most. On a voyage they are kept, so the next fight can make another. */
function swapPosts(view: FightView, hands: CrewSummary[]): ShipCommand[] {
  const pairs = hands.flatMap((a) =>
    hands.flatMap((b) => (a.room !== b.room && hasSpace(view, b.room) ? { a, b } : [])),
  );
  const gainOf = ({ a, b }: (typeof pairs)[number]) =>
    worthAt(a, b.room) + worthAt(b, a.room) - worthAt(a, a.room) - worthAt(b, b.room);
  const best = bestOf(pairs, gainOf);
  if (!best || gainOf(best) < LEAST_GAIN) return [];
  return [move(best.a, best.b.room), move(best.b, best.a.room), { kind: 'save_stations' }];
}

function worthAt({ skills, ability }: CrewSummary, room: string): number {
  const skill = Object.entries(skills ?? {}).find(([id]) => id === room)?.[1] ?? UNSKILLED_PERCENT;
  const knack = ability?.reach === 'room' ? KNACK_WORTH[ability.effects[0] ?? '']?.[room] : 0;
  return (POST_WORTH[room] ?? 0) * (skill + (knack ?? 0));
}

/** With a Medbay that works the standing order sends them there, so it is enough to let them go. */
function pullOut(view: FightView, hands: CrewSummary[]): ShipCommand | undefined {
  const { own } = view;
  const hurt = hands.find((member) => isHurt(member) && !isSafe(view, roomOf(view, member.destination)));
  if (!hurt || (hurt.destination === 'medbay' && systemOf(own, 'medbay')?.level)) return undefined;
  const refuges = own.rooms.filter((room) => isSafe(view, room) && hasSpace(view, room.id));
  const refuge = bestOf(refuges, ({ system }) => (system === 'medbay' ? 2 : Number(system === null)));
  return refuge && move(hurt, refuge.id);
}

/** Outnumbers boarders by two, and puts more hands than the standing order would on the guns and the shields. */
function reinforce(view: FightView, hands: CrewSummary[]): ShipCommand | undefined {
  for (const room of view.own.rooms) {
    const boarders = boardersIn(view, room.id);
    const wanted = boarders > 0 ? boarders + 2 : mendersFor(view, room);
    if (wanted <= countBoundFor(view, room.id) || !hasSpace(view, room.id) || !hasAir(view, room)) continue;
    const able = hands.filter((member) => member.destination !== room.id && canBeSpared(view, member));
    const best = bestOf(able, ({ health, repairSpeed }) => (boarders > 0 ? health : (repairSpeed ?? 1)));
    if (best) return move(best, room.id);
  }
  return undefined;
}

function mendersFor({ own }: FightView, { system }: RoomSummary): number {
  const broken = system === 'weapons' || system === 'shields' ? (systemOf(own, system)?.broken ?? 0) : 0;
  return broken > 0 ? Math.min(MOST_MENDERS, broken + 1) : 0;
}

/** Someone who could rally the gunner, but is too far away, walks over. It is used as soon as they are near enough. */
function sendToRally(view: FightView, hands: CrewSummary[]): ShipCommand | undefined {
  const gunner = hands.find(({ room, task }) => room === 'weapons' && task === 'manning');
  if (!gunner || !hasSpace(view, 'weapons') || !view.own.weapons.some(({ working }) => working)) return undefined;
  const rallying = hands.filter(
    (member) =>
      member !== gunner && canRally(member) && !gunner.boosts.some(({ species }) => species === member.species),
  );
  if (rallying.some(({ ability, destination }) => destination === 'weapons' || ability?.targets.includes(gunner.id)))
    return undefined;
  const walker = rallying.find((member) => canBeSpared(view, member));
  return walker && move(walker, 'weapons');
}

function canRally({ ability }: CrewSummary): boolean {
  return ability?.reach === 'nearby' && ability.stepsToReady === 0 && ability.effects.includes('manning');
}

/** Hands back to the standing order whoever was sent somewhere, and is no longer needed there. */
function release(view: FightView, hands: CrewSummary[]): ShipCommand | undefined {
  const done = hands.find((member) => {
    const room = roomOf(view, member.destination);
    if (!member.posted || isHolding(member) || boardersIn(view, room.id) > 0) return false;
    if (isHurt(member)) return room.system !== 'medbay' && Boolean(systemOf(view.own, 'medbay')?.level);
    if (member.route.length === 0) return member.task === 'idle' || member.task === 'manning' || member.suffocating;
    return room.system === 'weapons' && !canRally(member) && mendersFor(view, room) === 0 && member.station !== room.id;
  });
  return done && { kind: 'to_stations', crew: done.id };
}

/** Fit, at leisure, and neither the pilot nor the only gunner. */
function canBeSpared(view: FightView, member: CrewSummary): boolean {
  const { task, posted, destination, health, maxHealth } = member;
  if (posted || isHolding(member) || health < maxHealth * FIT_ABOVE || (task !== 'manning' && task !== 'idle'))
    return false;
  return (destination !== 'pilot' && destination !== 'weapons') || countBoundFor(view, destination) > 1;
}

/** As much as there is anywhere, on a ship that has none. */
function hasAir({ own }: FightView, { air }: RoomSummary): boolean {
  return own.isAirless || (air ?? 0) >= THIN_AIR;
}

function isSafe(view: FightView, room: RoomSummary): boolean {
  return hasAir(view, room) && !room.fire && !room.breaches && boardersIn(view, room.id) === 0;
}

const isHurt = ({ health, maxHealth }: CrewSummary) => health < maxHealth * GO_HEAL_BELOW;
const isHolding = ({ boosts }: CrewSummary) => boosts.some(({ holdsRoom }) => holdsRoom);
const move = ({ id }: CrewSummary, room: string): ShipCommand => ({ kind: 'move_crew', crew: id, room });

function roomOf({ own }: FightView, id: string): RoomSummary {
  return itemAt(
    own.rooms,
    own.rooms.findIndex((room) => room.id === id),
  );
}

function boardersIn({ own, foe }: FightView, id: string): number {
  return sumOf(foe.crew ?? [], ({ aboard, room, controlled }) =>
    Number(aboard === own.side && room === id && !controlled),
  );
}

function countBoundFor({ own }: FightView, id: string): number {
  return sumOf(own.crew, ({ aboard, destination }) => Number(aboard === own.side && destination === id));
}

function hasSpace(view: FightView, id: string): boolean {
  return countBoundFor(view, id) < roomOf(view, id).tiles;
}
