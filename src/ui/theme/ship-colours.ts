import { itemAt } from '../../kernel/lists';
import type { Side } from '../../sims/ship/schema';
import type { SystemId } from '../../sims/ship/systems/list';
import { PALETTE } from './palette';

export const SIDE_COLOURS: Record<Side, string> = { player: PALETTE.ours, enemy: PALETTE.theirs };

export const SYSTEM_COLOURS: Record<SystemId, string> = {
  weapons: '#ff9d6b',
  shields: PALETTE.ours,
  engines: PALETTE.warn,
  pilot: PALETTE.ion,
  medbay: PALETTE.power,
  oxygen: '#9fe8ff',
  drones: '#c8e86a',
  teleporter: '#ff9ecb',
  cloak: '#8fa8ff',
  hacking: '#6af0d8',
  doors: '#a9bbd0',
  sensors: '#a9bbd0',
};

const SUITS = [PALETTE.ion, PALETTE.power, PALETTE.warn, '#ff9ecb', PALETTE.ours, '#c8e86a', '#7f9bff', '#e3edf8'];

/** By place in the crew list, so that a card and its figure match. */
export function suitColour(index: number): string {
  return itemAt(SUITS, index % SUITS.length);
}
