import { stepsIn } from '../../kernel/contract';
import { clamp, type Vector } from '../../kernel/vector';
import { BODY_RADIUS, wingOf } from './players';
import { attackOf, GOAL_LINE, HALF_WIDTH } from './physics/rink';
import type { Body, Match, MatchContext, Position } from './schema';

const LINE_UP_STEPS = stepsIn(0.8);
const DROP_SPEED = 9;
/** The referee's stride from the spot, and how long the centres' sticks are tied up. */
const REFEREE_OFFSET = 6;
const TIED_UP_STEPS = 8;

/** Behind the spot, and out to the side. */
const PLACES: Record<Exclude<Position, 'goalie'>, [number, number]> = {
  centre: [3, 0],
  left_wing: [3, 15],
  right_wing: [3, 15],
  left_defender: [22, 11],
  right_defender: [22, 11],
  spare: [13, 0],
};

export function lineUp(match: Match): void {
  const { spot, bodies, puck } = match;
  for (const body of bodies) {
    const { x, y } = placeOf(match, body);
    Object.assign(body, {
      x,
      y,
      vx: 0,
      vy: 0,
      goalX: x,
      goalY: y,
      gait: 'arrive',
      facingX: attackOf(body.team),
      facingY: 0,
      offBalanceSteps: 0,
    });
  }
  Object.assign(puck, {
    ...spot,
    vx: 0,
    vy: 0,
    carrier: null,
    steps: 0,
    flight: null,
    handlers: [],
    lingering: { ...spot, steps: 0 },
  });
  Object.assign(match, { phase: 'faceoff', phaseSteps: LINE_UP_STEPS });
}

export function dropPuck(match: Match, { random, emit }: MatchContext): void {
  const bobble = () => (random.next() * 2 - 1) * DROP_SPEED;
  Object.assign(match.puck, { vx: bobble(), vy: bobble() });
  for (const body of match.bodies) body.offBalanceSteps = TIED_UP_STEPS;
  match.phase = 'play';
  emit({ kind: 'faceoff', ...match.spot });
}

function placeOf({ spot, bodies }: Match, body: Body): Vector {
  const attack = attackOf(body.team);
  if (body.position === null) return { x: spot.x, y: spot.y + (spot.y < 0 ? -REFEREE_OFFSET : REFEREE_OFFSET) };
  if (body.position === 'goalie') return { x: -(GOAL_LINE - 3) * attack, y: 0 };
  const hasCentre = bodies.some(({ team, position, onIce }) => team === body.team && position === 'centre' && onIce);
  const takesDraw = !hasCentre && body.position === 'left_wing';
  const [behind, aside] = PLACES[takesDraw ? 'centre' : body.position];
  const mostY = HALF_WIDTH - 3 * BODY_RADIUS;
  return {
    x: clamp(spot.x - behind * attack, -(GOAL_LINE - 8), GOAL_LINE - 8),
    y: clamp(spot.y + aside * wingOf(body), -mostY, mostY),
  };
}
