// Who a body is, and what its ratings are worth.
import { itemAt } from '../../kernel/lists';
import { type Body, type Match, type MatchSetup, type Player, POSITIONS, type Side, type Skill } from './schema';

export type Role = 'goalie' | 'defender' | 'forward' | 'referee';

export const BODY_RADIUS = 1.4;
const AVERAGE_RATING = 50;

export function roleOf({ position }: Body): Role {
  if (position === 'left_defender' || position === 'right_defender') return 'defender';
  return position === null ? 'referee' : position === 'goalie' ? 'goalie' : 'forward';
}

export function isSkater(body: Body): body is Body & { team: Side } {
  return body.onIce && body.team !== null && body.position !== 'goalie';
}

export function playerOf({ team, position }: Body, setup: MatchSetup): Player | null {
  return team && position ? itemAt(setup[team].roster, POSITIONS.indexOf(position)) : null;
}

/** From about -1, for a rating of 1, to 1 for a rating of 100. Form can take it further. */
export function edgeOf(body: Body, skill: Skill, setup: MatchSetup): number {
  const rating = (playerOf(body, setup)?.[skill] ?? AVERAGE_RATING) + (body.form?.[skill] ?? 0);
  return (rating - AVERAGE_RATING) / AVERAGE_RATING;
}

/** In pounds. A goalie is set on its skates, and hardly gives. */
export function massOf(body: Body): number {
  return { goalie: 900, defender: 215, forward: 195, referee: 180 }[roleOf(body)];
}

export function skatersOf({ bodies }: Match, team: Side): Body[] {
  return bodies.filter((body) => body.team === team && isSkater(body));
}

export function goalieOf({ bodies }: Match, team: Side): Body | undefined {
  return bodies.find((body) => body.team === team && body.position === 'goalie' && body.onIce);
}

export function carrierOf({ bodies, puck }: Match): Body | undefined {
  return puck.carrier === null ? undefined : bodies[puck.carrier];
}

/** -1 for those who play on the left as they face the other net, 1 on the right, and 0 down the middle; as a sign of y. */
export function wingOf({ position, team }: Body): number {
  const hand = position?.startsWith('left') ? -1 : position?.startsWith('right') ? 1 : 0;
  return team === 'away' ? 0 - hand : hand;
}
