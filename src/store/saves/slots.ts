import type { Recipe } from '../../games/game';
import { freshSeed } from '../../games/play';

/** The place where one game is saved. */
export interface Slot {
  id: string;
  /** The query string, or the fragment, that its game was opened from. */
  address: string;
  /** If that was a challenge, what there is to beat. */
  challenge?: string;
}

/** The scenario, and the slot of the one that was begun from the interface. */
export const VOYAGE = 'voyage';

/**
 * Where a game came from, if it has a slot of its own. `aside` holds a save that would not open,
 * `spare` a voyage begun while the saved games could not be read, `backup` a restored game whose slot was taken,
 * `daily` a day's first try at the daily voyage, and `ended` a file whose game was already over.
 */
export type SlotSource = 'link' | 'file' | 'replay' | 'aside' | 'spare' | 'backup' | 'daily' | 'ended';

/** The ids of those that the player has deleted since the page loaded. */
export const deletedSlots = new Set<string>();

/** Flight school and the harder duel are games of their own on the title screen, so each has its slot. */
export function slotIdFor({ scenario, options }: Recipe): string {
  const variant = options.phase ?? options.enemyInterval;
  return variant === undefined ? scenario : `${scenario}/${variant}`;
}

export function ownSlotId(source: SlotSource): string {
  return `${source}/${freshSeed()}`;
}

export function isFrom(source: SlotSource, slotId: string): boolean {
  return slotId.startsWith(`${source}/`);
}

/** Whether a bot plays the game at this address, or played its start. */
export function hasBot(address: string): boolean {
  const query = new URLSearchParams(address);
  return query.has('bot') || query.has('t');
}

/** Whether the game in this slot can earn anything: the player has played it, and not from a replay. */
export function isPlayersOwn({ id, address }: Slot): boolean {
  return !hasBot(address) && !isFrom('replay', id) && !isFrom('ended', id);
}

/** Any other link starts its game anew. A voyage is too long for that, so its link leads back to it. */
export function isVoyageLink(address: string): boolean {
  return new URLSearchParams(address).get('scenario') === VOYAGE && !hasBot(address);
}
