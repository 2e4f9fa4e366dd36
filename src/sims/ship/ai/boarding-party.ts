// Whom a captain who takes ships sends aboard, and when it is worth it.
import { stepsIn } from '../../../kernel/contract';
import { sumOf } from '../../../kernel/lists';
import type { SystemId } from '../systems/list';
import type { CrewSummary, FightView, RoomSummary, ShipSummary } from '../view/summary';
import { systemOf } from './reading';
import type { Style } from './styles';

/** They stay at the helm and the guns. A party grows past two only once two more can stay too. */
const HOME_GUARD = 2;
const USUAL_PARTY = 2;
/** After this long, or with this little hull, a prize is not worth waiting for. */
const PATIENCE_STEPS = stepsIn(150);
const LEAST_HULL = 8;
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
  const hasAir = foe.rooms.some(({ system }) => system === 'oxygen');
  const hasHands = own.crew.length + own.clones.length >= HOME_GUARD + USUAL_PARTY;
  return hasHands && hasAir && !isEmpty && view.steps < PATIENCE_STEPS && own.hull >= LEAST_HULL;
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
