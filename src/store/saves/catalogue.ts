// The games that can be continued.
import { InputError } from '../../content/input-error';
import type { GameRun } from '../../games/game';
import { SCENARIOS } from '../../games/scenarios';
import { isOutcome } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import { fileAddress } from '../navigation/address';
import { useStore } from '../game/store';
import { saveNow } from './autosave';
import { keysBySlot, storageTrouble, storedSave } from './database';
import { readRecord, standingOf } from './record';
import { hasBot, isFrom, type Slot, VOYAGE } from './slots';
import { waiting } from './waiting';

export interface SavedGame {
  slot: Slot;
  name: string;
  standing: string;
  /** Null for the game in this tab, and for one whose record cannot be read. */
  savedAt: string | null;
  isVoyage: boolean;
}

const VARIANT_NAMES = new Map([
  ['tutorial/first_flight', 'Flight school'],
  ['classic/1', 'Harder duel'],
]);

export interface Catalogue {
  /** Latest first. The games in this tab are among them even if they could not be saved. */
  games: SavedGame[];
  /** Why some may be missing. */
  failure: string | null;
}

export async function listSavedGames(): Promise<Catalogue> {
  await saveNow();
  let failure: string | null = null;
  const noteFailure = (error: unknown) => void (failure = storageTrouble(error));
  const slots = (await keysBySlot().catch(noteFailure)) ?? [];
  const inTab = runsInTab();
  const others = [...slots].filter(([id]) => !inTab.some(({ slot }) => slot.id === id));
  const stored = await Promise.all(others.map(([id, keys]) => storedGame(id, Math.max(...keys)).catch(noteFailure)));
  return { games: [...inTab.map(gameInTab), ...stored].flatMap((game) => game ?? []), failure };
}

/** What Continue leads to: the latest voyage, else the latest game. */
export function leadingGame(games: SavedGame[]): SavedGame | undefined {
  const offered = games.filter(({ slot }) => !isFrom('aside', slot.id));
  return offered.find(({ slot, isVoyage }) => isVoyage && !hasBot(slot.address)) ?? offered[0];
}

function runsInTab(): { run: GameRun; slot: Slot }[] {
  const { run, slot } = useStore.getState();
  const unsaved = [...waiting.values()].filter((save) => save.slot.id !== slot?.id).toReversed();
  return run && slot ? [{ run, slot }, ...unsaved] : unsaved;
}

function gameInTab({ run, slot }: { run: GameRun; slot: Slot }): SavedGame | null {
  if (isOutcome(statusOf(run))) return null;
  const { scenario } = run.game.recipe;
  const isOnlyLookedAt = isFrom('link', slot.id) && run.commands === null;
  const isVoyage = scenario === VOYAGE && !isOnlyLookedAt;
  return { slot, name: nameOf(slot.id, scenario), standing: standingOf(run), savedAt: null, isVoyage };
}

async function storedGame(id: string, key: number): Promise<SavedGame | null> {
  const record = readRecord(await storedSave(key));
  if (record instanceof InputError) {
    const slot = { id, address: fileAddress(id) };
    return { slot, name: nameOf(id, id), standing: record.message, savedAt: null, isVoyage: id === VOYAGE };
  }
  const { address, scenario, standing, savedAt, isOver } = record;
  const isVoyage = scenario === VOYAGE;
  return isOver ? null : { slot: { id, address }, name: nameOf(id, scenario), standing, savedAt, isVoyage };
}

function nameOf(slotId: string, scenario: string): string {
  const name = VARIANT_NAMES.get(slotId) ?? SCENARIOS.find(({ id }) => id === scenario)?.name ?? 'Saved game';
  if (isFrom('daily', slotId)) return 'Daily voyage';
  if (isFrom('link', slotId)) return `${name}, from a link`;
  if (isFrom('file', slotId)) return `${name}, from a file`;
  if (isFrom('backup', slotId)) return `${name}, from a backup`;
  if (isFrom('replay', slotId)) return `${name}, taken over`;
  return isFrom('aside', slotId) ? `${name}, set aside` : name;
}
