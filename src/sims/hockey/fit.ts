import { checkCount, checkIndexes, Misfit } from '../../kernel/fit';
import type { Match, MatchSetup } from './schema';

export function checkFit({ bodies, puck, home, away, call }: Match, setup: MatchSetup): void {
  if (call && !setup.coached) throw new Misfit('it waits for a coach, and has none');
  checkCount('people at the rink', bodies, [...setup.home.roster, ...setup.away.roster, 'referee']);
  const touches = [puck.flight?.by, puck.flight?.to, home.lastTouch?.by, away.lastTouch?.by];
  checkIndexes('player', [puck.carrier, ...puck.handlers, ...touches.map((index) => index ?? null)], bodies);
}
