import type { Side } from '../../../sims/hockey/schema';
import { tint } from '../../theme/tint';
import { useSetup } from './connection';
import { kitsOf } from './rink/kits';

/** Gives the style that tints an element in a side's colour. */
export function useTeamTint() {
  const kits = kitsOf(useSetup());
  return (side: Side) => tint(kits[side].text);
}
