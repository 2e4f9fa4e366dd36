// What would happen, as things stand: the questions that a screen may ask of a summary.
import { itemAt, range, sumOf } from '../../../kernel/lists';
import { systemOf } from '../ai/reading';
import { beamLine, chainFrom } from '../combat/beams';
import { mostFlow, shotsLoaded } from '../combat/charging';
import { hullTaken } from '../combat/damage';
import { BOLT_GAP_STEPS, payloadOf, SWEEP_STEPS } from '../combat/shots';
import { type ShipSetup, type Side, WEAPON_CLASSES, type WeaponSpec } from '../schema';
import { type Deck, findRoom } from '../state/deck';
import { BARS_PER_LAYER } from '../systems/shields';
import { joinsVolley } from './armament';
import { damageAfter, type ShieldsLeft, trimLayers } from './odds';
import type { FightSummary, Odds, OwnWeaponSummary, ShipSummary, WeaponSummary } from './summary';

export { shotsLoaded } from '../combat/charging';
export { lockStepsOf } from '../combat/damage';
export { isOffensive, leavesShip } from '../combat/drone-bay';
export { isReady, systemOf } from '../ai/reading';
export { canBurst, chargeOf, isStoring } from '../systems/capacitor';

/** One bolt, or one room of a beam's sweep, if it is neither evaded nor shot down. */
export interface ExpectedHit {
  weapon: OwnWeaponSummary;
  /** Null if the shields stop it. */
  damage: number | null;
}

/** Of all the aimed weapons. Those that are held or full land together, and each of the rest meets the shields alone. */
export function plannedHits(weapons: OwnWeaponSummary[], enemy: ShipSummary, deck: Deck): ExpectedHit[] {
  const aimed = weapons.filter(({ working, target }) => working && target !== null);
  const together = aimed.filter((weapon) => weapon.hold || weapon.charge === 1);
  const alone = aimed.filter((weapon) => !together.includes(weapon)).map((weapon) => [weapon]);
  return [together, ...alone].flatMap((salvo) => hitsOf(salvo, enemy, deck));
}

/** Of a volley ordered now. */
export function volleyHits({ player, enemy }: FightSummary, deck: Deck): ExpectedHit[] {
  return hitsOf(player.weapons.filter(joinsVolley), enemy, deck, (weapon) => shotsLoaded(weapon, weapon.charge));
}

export function oddsOfHits(hits: ExpectedHit[]): Odds {
  return {
    shots: hits.length,
    hitPercent: Math.round(sumOf(hits, ({ weapon }) => weapon.odds.hitPercent) / Math.max(1, hits.length)),
    through: hits.filter(({ damage }) => damage !== null).length,
    damage: sumOf(hits, ({ weapon, damage }) => (damage === null ? 0 : hullTaken(weapon, damage))),
  };
}

/** The rooms that an aimed weapon will reach, in order: a beam's sweep, or its target and any that a hit goes on to. */
export function roomsReached(weapon: WeaponSummary, deck: Deck): number[] {
  const room = findRoom(deck, weapon.target ?? '')?.index ?? 0;
  return weapon.class === 'beam'
    ? beamLine(deck, room, weapon.shots, findRoom(deck, weapon.to ?? '')?.index)
    : chainFrom(deck, room, weapon.chain ?? 0);
}

/** In the order that they land: the weapons' bolts take turns, and beams sweep once the last has arrived. */
export function landingsOf<Weapon extends Pick<WeaponSpec, 'class'>>(
  salvo: Weapon[],
  turnsOf: (weapon: Weapon) => number,
) {
  const bolts = salvo.filter((weapon) => weapon.class !== 'beam');
  const trail = Math.max(0, ...bolts.map((weapon) => (turnsOf(weapon) - 1) * BOLT_GAP_STEPS));
  const landings = salvo.flatMap((weapon) =>
    range(turnsOf(weapon)).map((turn) => ({
      weapon,
      turn,
      rank: WEAPON_CLASSES.indexOf(weapon.class),
      at: weapon.class === 'beam' ? trail + turn * SWEEP_STEPS : turn * BOLT_GAP_STEPS,
    })),
  );
  return landings.toSorted((a, b) => a.at - b.at || a.rank - b.rank);
}

function hitsOf(
  salvo: OwnWeaponSummary[],
  enemy: ShipSummary,
  deck: Deck,
  shotsOf = ({ shots }: OwnWeaponSummary) => shots,
): ExpectedHit[] {
  const turnsOf = (weapon: OwnWeaponSummary) =>
    weapon.class === 'beam' ? roomsReached(weapon, deck).length : shotsOf(weapon);
  const shields = shieldsOf(enemy);
  let now = 0;
  return landingsOf(salvo, turnsOf).map(({ weapon, turn, at }) => {
    const reached = roomsReached(weapon, deck);
    const rooms = weapon.class === 'beam' ? [itemAt(reached, turn)] : reached;
    // Layers fall at the end of the step that breaks their bars.
    if (at > now) trimLayers(shields);
    now = at;
    const damage = damageAfter(shields, weapon, turn);
    if (rooms.some((room) => itemAt(deck.rooms, room).system === 'shields' && !enemy.rooms[room]?.isSealed))
      shields.bars = Math.max(0, shields.bars - (damage ?? 0));
    return { weapon, damage };
  });
}

/** Without Sensors, the layers are all there is to go by. */
function shieldsOf(ship: ShipSummary): ShieldsLeft {
  const system = systemOf(ship, 'shields');
  return {
    layers: ship.shields,
    bars: system ? system.bars - system.broken - system.locked : ship.shields * BARS_PER_LAYER,
    screens: ship.drones.filter(({ isScreening }) => isScreening).length,
  };
}

/** The shots on their way to a ship, soonest first, and whether its shields would stop each. */
export function shotsAt(summary: FightSummary, side: Side, setup: ShipSetup) {
  const shields = shieldsOf(summary[side]);
  const coming = summary.shots.filter(({ at }) => at === side).toSorted((a, b) => a.stepsToImpact - b.stepsToImpact);
  return coming.map((shot) => {
    const { from } = shot;
    // A weapon's summary has the layers that it ignores now.
    const payload = from?.mount === 'weapon' ? itemAt(summary[from.side].weapons, from.slot) : payloadOf(from, setup);
    return { shot, isStopped: damageAfter(shields, payload) === null };
  });
}

/** With power to spare: the charge that it takes a second, and the seconds that it takes to fill. */
export function fastestCharging(spec: WeaponSpec): { flow: number; seconds: number } {
  const flow = mostFlow({ spec });
  return { flow, seconds: spec.charge / flow };
}
