// Small questions that a captain asks of what they can see.
import { stepsIn } from '../../../kernel/contract';
import type {
  CrewSummary,
  FightSummary,
  FightView,
  OwnShipSummary,
  OwnWeaponSummary,
  ShipSummary,
  SystemSummary,
  ThreatSummary,
  WeaponSummary,
} from '../view/summary';
import type { SystemId } from '../systems/list';
import { isVolleyShot } from '../schema';

const BOLT_STEPS = stepsIn(1.5);
const GUESSED_GAP_STEPS = stepsIn(10);

/** The player's summary, as a captain reads it. Spelt out, because copying the rest of an object is slow. */
export function viewOf(summary: FightSummary): FightView {
  const {
    steps,
    rules,
    shots,
    hazard,
    hasAsteroids,
    stepsToFlare,
    stepsToFlee,
    stepsToStalemate,
    speech,
    surge,
    threats,
    surrenderOffered,
    ending,
  } = summary;
  return {
    own: summary.player,
    foe: summary.enemy,
    steps,
    rules,
    shots,
    hazard,
    hasAsteroids,
    stepsToFlare,
    stepsToFlee,
    stepsToStalemate,
    speech,
    surge,
    threats,
    surrenderOffered,
    ending,
  };
}

export function systemOf(ship: ShipSummary, id: SystemId): SystemSummary | undefined {
  return ship.systems?.find((system) => system.id === id);
}

export function isReady(ship: ShipSummary, id: SystemId): boolean {
  const system = systemOf(ship, id);
  return system !== undefined && system.level > 0 && system.effectSteps === 0 && system.rechargeSteps === 0;
}

export function workingWeapons({ own }: FightView): OwnWeaponSummary[] {
  return own.weapons.filter(({ working }) => working);
}

export function awayParty({ own }: { own: Pick<OwnShipSummary, 'side' | 'crew'> }): CrewSummary[] {
  return own.crew.filter(({ aboard }) => aboard !== own.side);
}

/** Of the shots from the other ship's weapons and surges that are in flight; Infinity if there are none. */
export function stepsToImpact({ shots, own }: FightView): number {
  return Math.min(
    ...shots.filter(({ at, from }) => at === own.side && isVolleyShot(from)).map((shot) => shot.stepsToImpact),
  );
}

/** Until the next hit is due: by what is in flight, else by Sensors, else by the other ship's rhythm. */
export function stepsToThreat(view: FightView): number {
  const { foe } = view;
  const weapons = systemOf(foe, 'weapons');
  const isSeen = foe.weapons.some(({ charge }) => charge !== null);
  const isSilent = ({ draw }: WeaponSummary, slot: number) => {
    const room = foe.rooms.find(({ gun }) => gun?.slot === slot);
    return room ? room.gun?.barsLeft === 0 : weapons !== undefined && draw > weapons.bars - weapons.broken;
  };
  const isDisarmed = weapons !== undefined && foe.weapons.every(isSilent);
  const guess = isDisarmed ? Infinity : Math.max(0, (foe.firingGap ?? GUESSED_GAP_STEPS) - foe.stepsSinceFired);
  const volley = isSeen ? (foe.stepsToFire ?? Infinity) : guess;
  const surge = foe.side === 'enemy' ? view.surge?.stepsLeft : undefined;
  const blow = foe.side === 'enemy' ? view.threats.find(isBlow)?.stepsLeft : undefined;
  return Math.min(stepsToImpact(view), Math.min(volley, surge ?? Infinity, blow ?? Infinity) + BOLT_STEPS);
}

/** A countdown that ends in something to brace for. */
export function isBlow({ status, spec }: ThreatSummary): boolean {
  return status === 'counting' && Boolean(spec.do.ram ?? spec.do.overload ?? spec.do.dump);
}

/** The systems worth hitting, best first: what its traits rest on, and then those liked. Those that cannot be seen are taken to be whole. */
export function openTargets(view: FightView, liked: SystemId[]): SystemId[] {
  const { foe } = view;
  const present = foe.rooms.map(({ system }) => system).filter((id) => id !== null);
  const whole = present.filter((id) => {
    const system = systemOf(foe, id);
    return foe.systems === null || (system !== undefined && system.broken < system.bars);
  });
  const pressing = whole.filter((id) =>
    foe.traits.some(({ weakSpot, isActive }) => weakSpot === id && isActive !== false),
  );
  const ranked = pressing
    .concat(liked, whole)
    .filter((id, index, all) => whole.includes(id) && all.indexOf(id) === index);
  return ranked.length > 0 ? ranked : present;
}
