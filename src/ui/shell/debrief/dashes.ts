import type { Plotted } from '../../../games/debrief';

/** Theirs is dashed, so that colour is never the only cue. */
export function dashOf(tone: Plotted['tone']): number[] {
  return tone === 'theirs' ? [6, 4] : [];
}
