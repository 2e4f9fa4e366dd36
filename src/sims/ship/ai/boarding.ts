// Taking a ship whole: gather the party, land it, keep it alive, heal it, and go again.
import { STEPS_PER_SECOND, stepsIn } from '../../../kernel/contract';
import { bestOf, sumOf } from '../../../kernel/lists';
import type { ShipCommand } from '../schema';
import type { CrewSummary, FightView, RoomSummary } from '../view/summary';
import {
  harmOf,
  isLiveable,
  isMustering,
  isSound,
  partyOf,
  sparesPrize,
  stepsToBlast,
  wantsPrize,
} from './boarding-party';
import { awayParty, isReady, openTargets, systemOf } from './reading';
import type { Style } from './styles';
import { FORCING_SECONDS_PER_LEVEL } from '../combat/door-strength';

/** Shares of their health. */
const FIT_TO_BOARD = { withMedbay: 0.9, without: 0.6 };
const RECALL_BELOW = 0.4;
/** To walk out of a room, and the margin that a boarder's life is given. */
const SECONDS_TO_LEAVE = 1.5;
const SECONDS_TO_SPARE = 2.5;
/** A shot that has been fired may still be waiting its turn to leave. */
const VOLLEY_STEPS = stepsIn(1);
const LAST_CALL_STEPS = stepsIn(2);

const send = ({ id, destination }: CrewSummary, room: string): ShipCommand[] =>
  destination === room ? [] : [{ kind: 'move_crew', crew: id, room }];

export function planCapture(view: FightView, style: Style): ShipCommand[] {
  const away = awayParty(view);
  if (away.length > 0) return leadBoarders(view, style, away);
  if (!isMustering(view, style)) return [];
  const party = partyOf(view).filter(({ controlled }) => !controlled);
  if (!isGathered(view)) return gather(view, party);
  const room = bestOf(view.foe.rooms, (each) => worthOf(view, style, each, party));
  const pad = systemOf(view.own, 'teleporter');
  // It recharges by the power that it has as it is used.
  const isAtBest = pad && pad.power === pad.bars - pad.broken - pad.locked;
  const canGo = isAtBest && isReady(view.own, 'teleporter') && !view.foe.cloaked;
  const isSafe = !isDoomed(view, style) && stepsToBlast(view) === Infinity;
  return room && isLiveable(room) && canGo && isSafe && !isUnderFire(view, style, room.id)
    ? [{ kind: 'teleport', room: room.id }]
    : [];
}

/** The whole party is on the pad, and fit to go. */
export function isGathered(view: FightView): boolean {
  const party = partyOf(view);
  const isSet = (member: CrewSummary) =>
    member.room === 'teleporter' && member.route.length === 0 && !member.controlled && isFit(view, member);
  return party.length > 1 && party.every(isSet);
}

/** A Clone bay heals nobody, but makes a wounded boarder cheap to lose. */
function isFit({ own }: FightView, { health, maxHealth, room }: CrewSummary): boolean {
  if (isSound(own, 'clone_bay')) return true;
  if (!isSound(own, 'medbay')) return health >= maxHealth * FIT_TO_BOARD.without;
  return health >= maxHealth * (room === 'medbay' ? 1 : FIT_TO_BOARD.withMedbay);
}

/** To the pad, by way of the Medbay. */
function gather(view: FightView, party: CrewSummary[]): ShipCommand[] {
  // Those who are sent in this moment take a place too.
  const bound = view.own.crew.map(({ destination }) => destination);
  return party.flatMap((member) => {
    const room = view.own.rooms.find(({ system }) => system === (isFit(view, member) ? 'teleporter' : 'medbay'));
    if (!room || !isLiveable(room) || bound.filter((id) => id === room.id).length >= room.tiles) return [];
    if (member.destination !== room.id) bound.push(room.id);
    return send(member, room.id);
  });
}

function leadBoarders(view: FightView, style: Style, away: CrewSummary[]): ShipCommand[] {
  const { own, foe } = view;
  const isSpent = (member: CrewSummary) =>
    member.health < member.maxHealth * RECALL_BELOW || secondsToLive(view, member) < SECONDS_TO_SPARE;
  const isInsured = isSound(own, 'clone_bay');
  const mustLeave = isDoomed(view, style) || (!isInsured && away.some(isSpent));
  if (mustLeave && isReady(own, 'teleporter') && !foe.cloaked) return [{ kind: 'recall_boarders' }];

  // One order at a time, so that the second is never sent to a room that the first has filled.
  const orders = away.flatMap((member) => {
    // A new order would waste what they have done to a door.
    if (member.controlled || member.task === 'forcing_door') return [];
    const open = foe.rooms.filter(
      ({ id, tiles }) => away.filter((other) => other !== member && other.destination === id).length < tiles,
    );
    const goal = foe.rooms.find(({ id }) => id === member.destination);
    if (!goal) return [];
    if (!isInsured && (isSpent(member) || mustRun(view, member))) {
      if (isLiveable(goal) && defendersOf(view, goal.id).length === 0) return [];
      const refuge = bestOf(open, (room) => safetyOf(view, room, member));
      return refuge ? send(member, refuge.id) : [];
    }
    const mustStopJump = view.stepsToFlee !== null && !away.some(({ destination }) => destination === 'pilot');
    if (member.route.length > 0 && isLiveable(goal)) return [];
    if (isLiveable(goal) && member.task !== 'idle' && !mustStopJump) return [];
    const best = bestOf(open, (room) => worthOf(view, style, room, away));
    return best ? send(member, best.id) : [];
  });
  return orders.slice(0, 1);
}

/** Whoever is aboard that ship may soon be lost with it, or left behind. */
function isDoomed(view: FightView, style: Style): boolean {
  const { foe, stepsToFlee } = view;
  const holdsHelm = awayParty(view).some(({ room, route }) => room === 'pilot' && route.length === 0);
  const isJumping = stepsToFlee !== null && stepsToFlee < LAST_CALL_STEPS && !holdsHelm && isSound(foe, 'pilot');
  const isWreck = foe.hull <= view.own.volley.damage + 1 && !wantsPrize(view, style);
  const isBursting = stepsToBlast(view) < LAST_CALL_STEPS;
  return Boolean(style.isLeaving) || isJumping || isWreck || isBursting || (view.hasAsteroids && foe.hull <= 2);
}

function defendersOf({ foe }: FightView, room: string): CrewSummary[] {
  return (foe.crew ?? []).filter(
    (member) => member.aboard === foe.side && !member.controlled && member.destination === room,
  );
}

/** At the present odds. The defenders pair off with the boarders, and any left over may join in against this one. */
function secondsToLive(view: FightView, { room, health }: CrewSummary): number {
  const defenders = defendersOf(view, room);
  const friends = sumOf(awayParty(view), (other) => Number(other.room === room && !other.controlled));
  if (defenders.length === 0) return Infinity;
  return health / ((harmOf(defenders) / defenders.length) * Math.ceil(defenders.length / Math.max(1, friends)));
}

/** Whether they would die before the Teleporter is ready, and must start now to get through the door in time. */
function mustRun(view: FightView, member: CrewSummary): boolean {
  const { own, foe } = view;
  const pad = systemOf(own, 'teleporter');
  const wait = pad?.level && !foe.cloaked ? pad.rechargeSteps / STEPS_PER_SECOND : Infinity;
  const doors = systemOf(foe, 'doors')?.level ?? Number(isSound(foe, 'doors'));
  const escape = doors * FORCING_SECONDS_PER_LEVEL + SECONDS_TO_LEAVE;
  const party = awayParty(view).filter(({ room, route }) => room === member.room && route.length === 0);
  const toWin = sumOf(defendersOf(view, member.room), ({ health }) => health) / harmOf(party);
  return secondsToLive(view, member) < Math.min(wait, escape, toWin) + SECONDS_TO_SPARE;
}

/** By its own ship's shots, or by those that it is about to fire. Flak may stray into any room. */
function isUnderFire(view: FightView, style: Style, room: string): boolean {
  const { own, foe, shots } = view;
  const isFiring = (own.stepsToFire ?? Infinity) < VOLLEY_STEPS && !sparesPrize(view, style);
  const isComing = shots.some(({ at, rooms }) => at === foe.side && rooms.includes(room));
  return isFiring || isComing || own.stepsSinceFired < VOLLEY_STEPS;
}

/** A small room keeps the odds even, and nobody wins a fight in a working Medbay. */
function worthOf(view: FightView, style: Style, room: RoomSummary, party: CrewSummary[]): number {
  const { id, gun, tiles } = room;
  const system = gun && gun.barsLeft !== 0 ? 'weapons' : room.system;
  if (!isLiveable(room) || (system === 'medbay' && isSound(view.foe, system))) return -Infinity;
  if (system === 'pilot' && view.stepsToFlee !== null) return 100;
  if (view.threats.some((threat) => threat.room === system && threat.status === 'counting')) return 50;
  const targets = openTargets(view, style.targets);
  const rank = system && targets.includes(system) ? Math.max(1, 6 - targets.indexOf(system)) : -10;
  const isLastStop = system === 'clone_bay' && view.foe.clones?.length && isSound(view.foe, system);
  const defenders = defendersOf(view, id).length;
  const quarry = defenders > 0 && defenders < party.length ? 12 : 0;
  return rank + quarry + (isLastStop ? 20 : 0) - 7 * Math.abs(tiles - party.length);
}

/** Only next door, because each shut door is a wait with someone behind them. Best is where no defender is going. */
function safetyOf(view: FightView, room: RoomSummary, member: CrewSummary): number {
  const isNextDoor = room.neighbours.some((index) => view.foe.rooms[index]?.id === member.room);
  if (!isNextDoor || !isLiveable(room)) return -Infinity;
  return -defendersOf(view, room.id).length - Number(room.system === 'medbay');
}
