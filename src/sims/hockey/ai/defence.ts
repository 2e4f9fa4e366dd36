// Where to be when the other team has the puck, or nobody does.
import { bestOf } from '../../../kernel/lists';
import { along, between, clamp, type Vector } from '../../../kernel/vector';
import { carrierOf, roleOf, skatersOf, wingOf } from '../players';
import { attackOf, BLUE_LINE, netAttackedBy, rivalOf, zoneOf } from '../physics/rink';
import type { Body, Match, Side, Tactic } from '../schema';
import { chanceFrom, headFor, inPlay, leadOf } from './reading';

type Skater = Body & { team: Side };

/** How far up the ice the first checker goes after the puck, and how far behind it the other forwards hold. */
const FORECHECK: Record<Tactic, { reach: number; holdBack: number; highest: number }> = {
  press: { reach: 100, holdBack: 8, highest: 68 },
  balanced: { reach: 100, holdBack: 20, highest: 45 },
  trap: { reach: 30, holdBack: 26, highest: 10 },
};
/** A defender never chases deeper than this into the other end. */
const PINCH_LIMIT = BLUE_LINE + 18;
const GAP_FEET = 24;
const MARKING_FEET = 5;

/** The one who goes for the puck: the nearest, unless that would take a defender too deep or leave the net open. */
export function chaserOf(match: Match, team: Side, at: Vector, isHeld: boolean): Body | undefined {
  const attack = attackOf(team);
  const forward = at.x * attack;
  if (isHeld && forward > FORECHECK[match[team].tactic].reach) return undefined;
  return bestOf(skatersOf(match, team), (body) => {
    const isDefender = roleOf(body) === 'defender';
    const reluctance = isDefender
      ? forward > PINCH_LIMIT
        ? 200
        : isHeld && forward > -BLUE_LINE
          ? 14
          : 0
      : forward < -60
        ? 6
        : 0;
    const isBeaten = isHeld && body.x * attack > forward + 3;
    return -between(leadOf(body, 0.35), at) - reluctance - (isBeaten ? 8 : 0) - body.offBalanceSteps * 0.2;
  });
}

/** Comes at the carrier from the side of its own net. */
export function press(match: Match, body: Skater): void {
  const carrier = carrierOf(match) ?? body;
  const gap = between(body, match.puck);
  const ahead = leadOf({ ...match.puck, vx: carrier.vx, vy: carrier.vy }, Math.min(0.7, gap / 30));
  headFor(body, along(ahead, netAttackedBy(rivalOf(body.team)), Math.min(4, gap / 4)), 'seek');
}

export function cover(match: Match, body: Skater): void {
  const threat = leadOf(carrierOf(match) ?? match.puck, 0.5);
  const isOwnZone = zoneOf(body.team, threat.x) === 'defensive';
  const spot = isOwnZone ? ownZonePlace(match, body, threat) : openIcePlace(match, body, threat);
  headFor(body, inPlay(spot, 4), 'arrive');
}

/** Defenders keep a gap, goal-side. Forwards fall back through their lanes. */
function openIcePlace(match: Match, body: Skater, threat: Vector): Vector {
  const attack = attackOf(body.team);
  const { holdBack, highest } = FORECHECK[match[body.team].tactic];
  const forward = threat.x * attack;
  if (roleOf(body) !== 'defender')
    return { x: Math.min(highest, forward - holdBack) * attack, y: wingOf(body) * 21 + threat.y * 0.3 };
  const deepest = Math.min(
    forward,
    ...skatersOf(match, rivalOf(body.team)).map((opponent) => leadOf(opponent, 0.9).x * attack + 8),
  );
  return { x: clamp(deepest - GAP_FEET, -70, BLUE_LINE + 4) * attack, y: wingOf(body) * 12 + threat.y * 0.3 };
}

/** Defenders take the most dangerous man on their side, the centre the slot, and the wings the lanes from the points. */
function ownZonePlace(match: Match, body: Skater, threat: Vector): Vector {
  const rival = rivalOf(body.team);
  const net = netAttackedBy(rival);
  const attack = attackOf(body.team);
  const wing = wingOf(body);
  if (roleOf(body) !== 'defender') {
    return wing === 0
      ? along(net, threat, clamp(between(net, threat) * 0.6, 12, 24))
      : { x: clamp(threat.x * attack, -58, -48) * attack, y: wing * 14 + threat.y * 0.25 };
  }
  const free = skatersOf(match, rival).filter((opponent) => opponent !== carrierOf(match));
  const mark = bestOf(free, (opponent) => chanceFrom(rival, opponent) + opponent.y * wing * 0.012);
  const man = mark ? leadOf(mark, 0.3) : threat;
  const depth = clamp(between(net, man) - MARKING_FEET, 8, Math.max(12, between(net, threat) * 0.6));
  const spot = along(net, man, Math.min(depth, 26));
  return { x: Math.max(spot.x * attack, -83) * attack, y: spot.y };
}
