import { itemAt } from '../../kernel/lists';
import { between, magnitude, type Vector } from '../../kernel/vector';
import { carrierOf } from './players';
import { STICK_LENGTH } from './physics/puck';
import { netAttackedBy } from './physics/rink';
import type { Body, Match, MatchContext, Puck } from './schema';

/** How near a loose puck must be, and how slow beside the skater. Someone expecting a pass can take a harder one. */
const CONTROL = {
  anyone: { radius: 3.1, speed: 62 },
  receiver: { radius: 3.5, speed: 95 },
  goalie: { radius: 3, speed: 16 },
};
const FOLLOW_THROUGH_STEPS = 18;
/** A goal is credited to the last of them, and assisted by the rest. */
const HANDLERS_REMEMBERED = 3;

/** The nearest who can, takes it. */
export function contestLoosePuck(match: Match, context: MatchContext): void {
  const { puck, bodies } = match;
  const carrier = carrierOf(match);
  if (carrier && between(carrier, puck) > STICK_LENGTH * 2.5) puck.carrier = null;
  if (puck.carrier !== null) return;
  let [taker, nearest]: [Body | undefined, number] = [undefined, CONTROL.receiver.radius];
  for (const body of bodies) {
    if (Math.abs(body.x - puck.x) > nearest || !body.onIce || body.team === null || body.offBalanceSteps > 0) continue;
    const isExpecting = puck.flight?.kind === 'pass' && puck.flight.to === bodies.indexOf(body);
    const { radius, speed } =
      body.position === 'goalie' ? CONTROL.goalie : isExpecting ? CONTROL.receiver : CONTROL.anyone;
    const apart = between(body, puck);
    if (apart < Math.min(radius, nearest) && magnitude(puck.vx - body.vx, puck.vy - body.vy) < speed)
      [taker, nearest] = [body, apart];
  }
  if (taker) take(match, taker, context);
}

export function take(match: Match, body: Body, { emit }: MatchContext): void {
  const { puck, bodies } = match;
  const { team } = body;
  if (!team) return;
  const index = bodies.indexOf(body);
  if (puck.flight?.kind === 'pass' && puck.flight.by !== index) {
    if (itemAt(bodies, puck.flight.by).team === team) match[team].passesCompleted += 1;
    else emit({ kind: 'interception', team, player: body.id });
  }
  const mates = puck.handlers.filter((handler) => handler !== index && itemAt(bodies, handler).team === team);
  Object.assign(puck, {
    carrier: index,
    steps: 0,
    flight: null,
    handlers: [...mates, index].slice(-HANDLERS_REMEMBERED),
  });
  noteTouch(match, body);
}

/** One impulse, from the stick towards a point. */
export function release(
  match: Match,
  body: Body,
  how: Pick<NonNullable<Puck['flight']>, 'kind' | 'to'>,
  aim: Vector,
  speed: number,
): void {
  const { puck, bodies } = match;
  const scale = speed / (between(puck, aim) || 1);
  const flight = { ...how, by: bodies.indexOf(body), x: puck.x, y: puck.y, touched: false };
  Object.assign(puck, { carrier: null, steps: 0, flight, vx: (aim.x - puck.x) * scale, vy: (aim.y - puck.y) * scale });
  body.offBalanceSteps = FOLLOW_THROUGH_STEPS;
  noteTouch(match, body);
}

function noteTouch(match: Match, body: Body): void {
  if (body.team)
    match[body.team].lastTouch = {
      by: match.bodies.indexOf(body),
      distance: between(match.puck, netAttackedBy(body.team)),
    };
}
