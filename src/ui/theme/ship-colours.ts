import { itemAt } from '../../kernel/lists';
import type { Side } from '../../sims/ship/schema';
import { PALETTE } from './palette';

export const SIDE_COLOURS: Record<Side, string> = { player: PALETTE.ours, enemy: PALETTE.theirs };

const SUITS = [PALETTE.ion, PALETTE.power, PALETTE.warn, '#ff9ecb', PALETTE.ours, '#c8e86a', '#7f9bff', '#e3edf8'];

/** By place in the crew list, so that a card and its figure match. */
export function suitColour(index: number): string {
  return itemAt(SUITS, index % SUITS.length);
}
