// The games that can be continued.
import { InputError } from '../../content/input-error';
import { SCENARIOS } from '../../games/scenarios';
import { isOutcome } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import { useStore } from '../store';
import { saveNow } from './autosave';
import { keysBySlot, storedSave } from './database';
import { readRecord, standingOf } from './record';
import { isFrom, type Slot, VOYAGE } from './slots';

export interface SavedGame {
  slot: Slot;
  name: string;
  standing: string;
  /** Null for the game in this tab, and for one whose record cannot be read. */
  savedAt: string | null;
}

const VARIANT_NAMES = new Map([
  ['tutorial/first_flight', 'Flight school'],
  ['classic/1', 'Harder duel'],
]);

/** Latest first. The game in this tab is among them even if it could not be saved. */
export async function listSavedGames(): Promise<SavedGame[]> {
  await saveNow();
  const slots = await keysBySlot().catch(() => []);
  const others = [...slots].filter(([id]) => id !== useStore.getState().slot?.id);
  const stored = await Promise.all(others.map(([id, keys]) => storedGame(id, Math.max(...keys))));
  return [gameInTab(), ...stored].filter((game) => game !== null);
}

/** What Continue leads to: the voyage, else the latest. */
export function leadingGame(games: SavedGame[]): SavedGame | undefined {
  return games.find(({ slot }) => slot.id === VOYAGE) ?? games.find(({ slot }) => !isFrom('aside', slot.id));
}

function gameInTab(): SavedGame | null {
  const { run, slot } = useStore.getState();
  if (!run || !slot || isOutcome(statusOf(run))) return null;
  return { slot, name: nameOf(slot.id, run.game.recipe.scenario), standing: standingOf(run), savedAt: null };
}

async function storedGame(id: string, key: number): Promise<SavedGame | null> {
  const record = readRecord(await storedSave(key));
  if (record instanceof InputError) {
    const address = `?${new URLSearchParams({ file: id }).toString()}`;
    return { slot: { id, address }, name: nameOf(id, id), standing: record.message, savedAt: null };
  }
  const { address, scenario, standing, savedAt, isOver } = record;
  return isOver ? null : { slot: { id, address }, name: nameOf(id, scenario), standing, savedAt };
}

function nameOf(slotId: string, scenario: string): string {
  const name = VARIANT_NAMES.get(slotId) ?? SCENARIOS.find(({ id }) => id === scenario)?.name ?? 'Saved game';
  if (isFrom('link', slotId)) return `${name}, from a link`;
  if (isFrom('file', slotId)) return `${name}, from a file`;
  if (isFrom('replay', slotId)) return `${name}, taken over`;
  return isFrom('aside', slotId) ? `${name}, set aside` : name;
}
