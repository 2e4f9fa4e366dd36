// Whom a captain who takes ships sends aboard, and when it is worth it.
import { stepsIn } from '../../../kernel/contract';
import { itemAt, range, sumOf } from '../../../kernel/lists';
import type { SystemId } from '../systems/list';
import type { CrewSummary, FightView, RoomSummary, ShipSummary } from '../view/summary';
import { awayParty, systemOf } from './reading';
import type { Style } from './styles';
import { TELEPORTER_RECHARGE_SECONDS } from '../combat/recharge';
import { SECONDS_PER_BLOW } from '../crew/members';

/** They stay at the helm and the guns. A party grows past two only once two more can stay too. */
const HOME_GUARD = 2;
const USUAL_PARTY = 2;
/** After this long, or with this little hull, a prize is not worth waiting for. */
const PATIENCE_STEPS = stepsIn(150);
const LEAST_HULL = 8;
/** The share of its health that a party can lose, with nobody dead. */
const SPENDABLE = 0.7;
/** A beaten ship makes another move if it is given much longer than this. */
const CAPTURE_SECONDS = 15;
/** What a crew that cannot be seen is taken to be. */
const STRANGERS = range(3).map(() => ({ strength: 10, health: 100 }));
/** In percent. */
const LEAST_AIR = 25;

/** Unbroken, as far as can be seen. */
export function isSound(ship: ShipSummary, id: SystemId): boolean {
  const system = systemOf(ship, id);
  return system ? system.broken < system.bars : ship.rooms.some((room) => room.system === id);
}

/** The best fighters, and never the pilot. It does not depend on their wounds, so it is the same from wave to wave. */
export function partyOf({ own }: FightView): CrewSummary[] {
  const pad = own.rooms.find(({ system }) => system === 'teleporter')?.tiles ?? 0;
  const spare = own.crew.length + own.clones.length - HOME_GUARD;
  const size = Math.min(pad, spare > USUAL_PARTY ? Math.max(USUAL_PARTY, spare - HOME_GUARD + 1) : spare);
  const merit = ({ strength, maxHealth, station }: CrewSummary) =>
    strength * maxHealth * (station === 'teleporter' ? 2 : 1);
  return own.crew
    .filter(({ station }) => station !== 'pilot')
    .toSorted((a, b) => merit(b) - merit(a) || a.number - b.number)
    .slice(0, Math.max(0, size - own.clones.length));
}

/** Whether it means to kill their crew and leave their hull. */
export function wantsPrize(view: FightView, style: Style): boolean {
  const { own, foe } = view;
  if (!style.takesShips || !('teleporter' in own.power) || style.isLeaving || !view.rules.crewWork) return false;
  const isEmpty = foe.crew?.length === 0 && foe.clones?.length === 0;
  const hasAir = foe.rooms.some(isLiveable);
  const isSlippingAway = (view.stepsToFlee ?? view.stepsToStalemate) !== null && awayParty(view).length === 0;
  const hasHands = own.crew.length + own.clones.length >= HOME_GUARD + USUAL_PARTY;
  return (
    hasHands &&
    hasAir &&
    !isEmpty &&
    !isSlippingAway &&
    view.steps < PATIENCE_STEPS &&
    own.hull >= LEAST_HULL &&
    hasTheOdds(view)
  );
}

/** Health a second. */
export function harmOf(fighters: Pick<CrewSummary, 'strength'>[]): number {
  return sumOf(fighters, ({ strength }) => strength) / SECONDS_PER_BLOW;
}

/** Whether a fit party would win before it is spent, or at least last until the Teleporter could bring it back. */
function hasTheOdds(view: FightView): boolean {
  const { own, foe } = view;
  if (awayParty(view).length > 0 || isSound(own, 'clone_bay')) return true;
  const party = partyOf(view);
  const defenders = foe.clones ? (foe.crew ?? []).filter(({ controlled }) => !controlled) : STRANGERS;
  const hasSmallRoom = foe.rooms.some(({ system, tiles }) => system && system !== 'medbay' && tiles === party.length);
  const facing = defenders.toSorted((a, b) => b.strength - a.strength).slice(0, party.length + Number(!hasSmallRoom));
  const canHeal = isSound(own, 'medbay');
  const lasting =
    (sumOf(party, ({ health, maxHealth }) => (canHeal ? maxHealth : health)) * SPENDABLE) / harmOf(facing);
  const winning = sumOf(defenders, ({ health }) => health) / harmOf(party);
  const pad = systemOf(own, 'teleporter');
  return (
    lasting >=
    Math.min(winning, itemAt(TELEPORTER_RECHARGE_SECONDS, Math.max(1, (pad?.bars ?? 0) - (pad?.broken ?? 0))))
  );
}

/** Its boarders will soon have killed everyone, at little risk, and a whole ship pays better than any terms. */
export function isAboutToCapture(view: Pick<FightView, 'own' | 'foe'>): boolean {
  const { foe } = view;
  const away = awayParty(view);
  if (away.length === 0 || !foe.crew || !foe.clones || isSound(foe, 'clone_bay') || isSound(foe, 'medbay'))
    return false;
  const seconds = sumOf(foe.crew, ({ health }) => health) / harmOf(away);
  const weakest = Math.min(...away.map(({ health }) => health));
  return seconds < CAPTURE_SECONDS && (harmOf(foe.crew) / away.length) * seconds < weakest * SPENDABLE;
}

/** Whether the party belongs to the boarding plan now. With boarders at home, everyone is needed there. */
export function isMustering(view: FightView, style: Style): boolean {
  const { own, foe } = view;
  if (!wantsPrize(view, style) || !isSound(own, 'teleporter')) return false;
  const isBoarded = foe.crew?.some(({ aboard, controlled }) => aboard === own.side && !controlled);
  return !isBoarded && own.rooms.some((room) => room.system === 'teleporter' && isLiveable(room));
}

export function isLiveable({ air, fire, breaches }: RoomSummary): boolean {
  return (air ?? 100) >= LEAST_AIR && !fire && !breaches;
}

/** Until the other ship blows itself up; Infinity if it is not about to. */
export function stepsToBlast({ threats }: FightView): number {
  return threats.find(({ spec, status }) => spec.do.overload && status === 'counting')?.stepsLeft ?? Infinity;
}

/** The most hull that the other ship could lose to one volley, and to what is already on its way. */
function harmAtMost({ own, foe, shots }: FightView): number {
  const flying = sumOf(shots, ({ at, from }) => (at === foe.side ? (own.weapons[from?.slot ?? -1]?.damage ?? 1) : 0));
  return own.volley.damage + flying;
}

/** Whether more fire might destroy a ship that it wants whole. */
export function sparesPrize(view: FightView, style: Style): boolean {
  return wantsPrize(view, style) && isSound(view.own, 'teleporter') && view.foe.hull <= harmAtMost(view) + 1;
}
