import { begin } from '../playing';

/** A match in play with only these bodies on the ice, each at `[x, y, vx, vy]`, and the puck loose or with a carrier. */
export async function drill(places, puck, { seed = 'drill', rules = 'open' } = {}) {
  const run = await begin('hockey', { rules }, seed);
  const { state } = run;
  state.phase = 'play';
  for (const body of state.bodies) {
    const [x, y, vx = 0, vy = 0] = places[body.id] ?? [0, 0];
    Object.assign(body, { onIce: body.id in places, x, y, vx, vy, goalX: x + vx, goalY: y + vy });
  }
  const carrier = state.bodies.findIndex(({ id }) => id === puck);
  const holder = state.bodies[carrier];
  Object.assign(
    state.puck,
    holder ? { carrier, handlers: [carrier], x: holder.x + holder.facingX * 2, y: holder.y } : puck,
  );
  return run;
}

export const GOALIES = { home_goalie: [-86, 0], away_goalie: [86, 0] };
