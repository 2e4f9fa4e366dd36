// Where to be when a teammate has the puck.
import { bestOf } from '../../../kernel/lists';
import { between, clamp, type Vector } from '../../../kernel/vector';
import { roleOf, skatersOf, wingOf } from '../players';
import { attackOf, BLUE_LINE, rivalOf, zoneOf } from '../physics/rink';
import type { Body, Match, Side } from '../schema';
import { chanceFrom, headFor, inPlay, leadOf, openness, spaceAt } from './reading';

type Skater = Body & { team: Side };
/** Towards the other net, and across the ice. */
type Place = readonly [forward: number, y: number];

/** In the attacking zone, with y towards the puck's side: the net front, the back door, the slot and the walls. */
const ATTACKING_PLACES: Place[] = [
  [80, 2],
  [81, -9],
  [72, -15],
  [68, 0],
  [60, -8],
  [62, 14],
  [64, 31],
  [86, 22],
  [64, -28],
];
const NUDGES: Place[] = [
  [0, 0],
  [0, 8],
  [0, -8],
  [-8, 0],
];
const ONSIDE_MARGIN = 8;

export function support(match: Match, body: Skater): void {
  const { puck } = match;
  const attack = attackOf(body.team);
  const side = puck.y < 0 ? -1 : 1;
  const zone = zoneOf(body.team, puck.x);
  const forward = leadOf(puck, puck.carrier === null ? 0.3 : 0.5).x * attack;
  let places: Place[];
  if (roleOf(body) === 'defender') places = nudged(defenderPlace(body, forward, puck.y, zone === 'attacking'));
  else if (zone === 'attacking') places = ATTACKING_PLACES.map(([ahead, y]) => [ahead, y * side]);
  else places = nudged(zone === 'defensive' ? breakoutPlace(body, forward, side) : rushPlace(body, forward, puck.y));

  const onside = zone === 'attacking' ? Infinity : BLUE_LINE - ONSIDE_MARGIN;
  const spots = places.map(([ahead, y]) => inPlay({ x: Math.min(onside, ahead) * attack, y }, 4));
  headFor(body, mostOpen(match, body, spots), 'arrive');
}

/** On the blue line in attack; otherwise behind the puck, as the safe pass. */
function defenderPlace(body: Body, forward: number, puckY: number, isAttacking: boolean): Place {
  if (isAttacking) return [BLUE_LINE + 22, wingOf(body) * 17 + puckY * 0.3];
  return [clamp(forward - 20, -80, 0), wingOf(body) * 19 + puckY * 0.15];
}

/** The near wing waits on the boards, the centre curls low, and the far wing stretches the ice. */
function breakoutPlace(body: Body, forward: number, side: number): Place {
  const wing = wingOf(body);
  if (wing === 0) return [forward + 20, side * 6];
  return wing === side ? [Math.max(-58, forward + 22), wing * 34] : [forward + 42, wing * 22];
}

/** Three lanes, a little ahead of the puck. */
function rushPlace(body: Body, forward: number, puckY: number): Place {
  const wing = wingOf(body);
  return [forward + (wing === 0 ? 14 : 24), wing === 0 ? -puckY * 0.2 : wing * 27];
}

function nudged([forward, y]: Place): Place[] {
  return NUDGES.map(([ahead, aside]) => [forward + ahead, y + aside]);
}

/** The spot with a lane from the puck, room round it and a sight of the net, that no teammate has claimed. */
function mostOpen(match: Match, body: Skater, spots: Vector[]): Vector {
  const opponents = skatersOf(match, rivalOf(body.team));
  const claimed = skatersOf(match, body.team).flatMap((mate) =>
    mate === body ? [] : { x: mate.goalX, y: mate.goalY },
  );
  const meritOf = (spot: Vector) => {
    const crowding = [match.puck, ...claimed].reduce(
      (sum, taken) => sum + Math.max(0, 1 - between(spot, taken) / 16),
      0,
    );
    const habit = spot === spots[0] ? 0.1 : 0;
    return (
      openness(match.puck, spot, opponents) * 0.5 +
      Math.min(12, spaceAt(spot, opponents)) * 0.025 +
      chanceFrom(body.team, spot) * 0.6 -
      crowding -
      between(body, spot) * 0.012 +
      habit
    );
  };
  return bestOf(spots, meritOf) ?? body;
}
