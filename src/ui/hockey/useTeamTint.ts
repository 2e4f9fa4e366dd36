import type { Side } from '../../sims/hockey/schema';
import { tint } from '../kit/tint';
import { useMatch } from './connection';
import { kitsOf } from './rink/kits';

/** Gives the style that tints an element in a side's colour. */
export function useTeamTint() {
  const kits = kitsOf(useMatch(({ setup }) => setup));
  return (side: Side) => tint(kits[side].text);
}
