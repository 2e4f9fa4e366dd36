// What would happen, as things stand: the questions that a screen may ask of a summary.
import { sumOf } from '../../../kernel/lists';
import { damagePast } from '../combat/damage';
import { payloadOf } from '../combat/shots';
import type { ShipSetup, Side, WeaponSpec } from '../schema';
import { mostFlow } from '../combat/charging';
import type { FightSummary, Odds, OwnShipSummary, OwnWeaponSummary } from './summary';
import { layersAgainst } from '../systems/shields';

/** For these weapons aimed at one room. Null if none of them can fire. */
export function oddsAtRoom(ship: OwnShipSummary, aimed: OwnWeaponSummary[]): (Odds & { isBeamsAlone: boolean }) | null {
  const firing = aimed.filter(({ working }) => working);
  if (firing.length === 0) return null;
  const isVolley = firing.length > 1 && ship.weapons.every(({ working, hold }) => hold || !working);
  if (isVolley) return { ...ship.volley, isBeamsAlone: false };
  return {
    ...oneByOne(firing.map(({ odds }) => odds)),
    isBeamsAlone: firing.every((weapon) => weapon.class === 'beam'),
  };
}

/** The shots on their way to a ship, soonest first, and whether its shields would stop each. */
export function shotsAt(summary: FightSummary, side: Side, setup: ShipSetup) {
  let layers = summary[side].shields;
  const coming = summary.shots.filter(({ at }) => at === side).toSorted((a, b) => a.stepsToImpact - b.stepsToImpact);
  return coming.map((shot) => {
    const payload = payloadOf(shot.from, setup);
    // A beam that is already sweeping meets the shields as they are now.
    const isStopped = damagePast(payload, layersAgainst(payload, layers)) === null;
    if (isStopped && shot.class !== 'beam' && shot.class !== 'ion') layers -= 1;
    return { shot, isStopped };
  });
}

/** With power to spare: the charge that it takes a second, and the seconds that it takes to fill. */
export function fastestCharging(spec: WeaponSpec): { flow: number; seconds: number } {
  const flow = mostFlow({ spec });
  return { flow, seconds: spec.charge / flow };
}

/** Weapons that fire as they fill each meet the shields alone. */
function oneByOne(all: Odds[]): Odds {
  const shots = sumOf(all, (odds) => odds.shots);
  return {
    shots,
    hitPercent: Math.round(sumOf(all, (odds) => odds.hitPercent * odds.shots) / shots),
    through: sumOf(all, (odds) => odds.through),
    damage: sumOf(all, (odds) => odds.damage),
  };
}
