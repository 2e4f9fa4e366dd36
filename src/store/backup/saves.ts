import * as z from 'zod/mini';
import { bytesOf, MOST_ITEM_BYTES } from '../../files/backup';
import type { Stored } from '../../files/migrations';
import { hashOf } from '../../kernel/hash';
import { counted } from '../../kernel/words';
import { saveNow } from '../saves/autosave';
import { inTable, keysBySlot, storedSave } from '../saves/database';
import { isBeingPlayed } from '../saves/ownership';
import { piecesSchema, recordOf } from '../saves/record';
import { isFrom, ownSlotId } from '../saves/slots';
import { MOST_LINK_SLOTS } from '../saves/tidy';
import { waiting } from '../saves/waiting';
import { useStore } from '../game/store';
import { type StoredKind, tally } from './kind';
import { goesOnFrom, openRun } from './progress';

const TOO_LARGE = 'too large for a backup. Export that game from Saved games';

/** A slot and its records, newest first. */
const gameSchema = z.object({ slot: z.string(), saves: z.tuple([z.looseObject({})], z.looseObject({})) });
type BackedUpGame = z.infer<typeof gameSchema>;

/** A slot in this browser, by its newest save. That is null if the browser has lost it. */
interface GameHere {
  slot: string;
  key: number;
  newest: Stored | null;
  hash: string | null;
}

/** Nothing here is written over. A game only ever gives way to itself, played further. */
export const saves: StoredKind = {
  name: 'Saved games',

  async collect() {
    await saveNow();
    const slots = await keysBySlot();
    const items: { slot: string; saves: Stored[] }[] = [];
    const outcomes: string[] = [];
    for (const slot of new Set([...waiting.keys(), ...slots.keys()])) {
      // A save that storage has refused is the one that most needs a backup.
      const unsaved = waiting.get(slot);
      const records = unsaved ? [recordOf(unsaved.run, unsaved.slot)] : [];
      const read = await Promise.all([...records.map(asJson), ...(slots.get(slot) ?? []).map(readSave)]);
      outcomes.push(...read.filter((save) => !save).map(() => 'left out, which the browser has lost'));
      const game = { slot, saves: read.filter((save) => save !== null) };
      while (bytesOf(game) > MOST_ITEM_BYTES) {
        game.saves.pop();
        outcomes.push(game.saves.length > 0 ? 'left out for size, with a later one kept' : TOO_LARGE);
      }
      if (game.saves.length > 0) items.push(game);
    }
    const listed = items.filter(({ saves: [newest] }) => newest?.isOver !== true);
    return { items, summary: counted(listed.length, 'game'), warnings: tally('save', outcomes) };
  },

  async restore(items) {
    const games = z.array(gameSchema).parse(items);
    await saveNow();
    const here: GameHere[] = [];
    for (const [slot, keys] of await keysBySlot()) {
      const key = Math.max(...keys);
      const newest = await readSave(key);
      here.push({ slot, key, newest, hash: newest && hashOfSave(newest) });
    }
    const outcomes: string[] = [];
    for (const game of games) {
      const hash = hashOfSave(game.saves[0]);
      if (here.some((other) => other.hash === hash)) {
        if (game.saves[0].isOver !== true) outcomes.push('already here');
      } else if (game.saves[0].isOver === true) {
        // One that has ended is in no list, and must not end one that is under way here.
        await addToEmpty(game.slot, game);
      } else {
        outcomes.push(await restoreGame(game, here));
      }
    }
    return tally('game', outcomes);
  },
};

async function restoreGame(game: BackedUpGame, here: GameHere[]): Promise<string> {
  // An earlier restore, on either side, may have moved it to a slot of its own.
  const related = here.filter(
    ({ slot }) => slot === game.slot || isFrom('backup', slot) || isFrom('backup', game.slot),
  );
  const theirs = related.length > 0 && (await openRun(game.saves[0]));
  const behind: GameHere[] = [];
  for (const other of related) {
    const ours =
      theirs && other.newest && other.newest.scenario === theirs.game.recipe.scenario && (await openRun(other.newest));
    if (!ours) continue;
    if (goesOnFrom(ours, theirs)) return 'left alone, being as far or further on here';
    if (goesOnFrom(theirs, ours)) behind.push(other);
  }
  for (const other of behind) if (await addOnTop(other, game)) return 'brought up to date';
  if (await addToEmpty(game.slot, game)) return 'added';
  await addToEmpty(ownSlotId('backup'), game);
  return 'added beside what is here, marked "from a backup"';
}

/** False if the slot is open, or has been saved to since it was read. */
async function addOnTop({ slot, key }: GameHere, { saves: [newest] }: BackedUpGame): Promise<boolean> {
  if (isOpen(slot)) return false;
  return inTable('saves', 'readwrite', async (table) => {
    if ((await table.index('slot').getAllKeys(slot)).at(-1) !== key) return false;
    await table.add({ ...newest, slot });
    return true;
  });
}

/** False if the slot is open or taken, or is a link's that would push another out. */
async function addToEmpty(slot: string, game: BackedUpGame): Promise<boolean> {
  const links = isFrom('link', slot) ? [...(await keysBySlot()).keys()].filter((id) => isFrom('link', id)) : [];
  if (links.length >= MOST_LINK_SLOTS) return false;
  if (isOpen(slot)) return false;
  return inTable('saves', 'readwrite', async (table) => {
    if ((await table.index('slot').count(slot)) > 0) return false;
    // Below every other key, so that Continue still leads to the game that was played here last.
    const lowest = Math.min(0, ...(await table.getAllKeys(null, 1)));
    await Promise.all(game.saves.map((save, age) => table.add({ ...save, slot }, lowest - 1 - age)));
    return true;
  });
}

function isOpen(slot: string): boolean {
  return isBeingPlayed(slot) || waiting.has(slot) || useStore.getState().slot?.id === slot;
}

async function readSave(key: number): Promise<Stored | null> {
  const stored = await storedSave(key);
  return stored ? asJson(stored) : null;
}

/** The record as JSON can hold it, with any Blob read. Null if the browser has lost one. */
async function asJson(stored: Stored): Promise<Stored | null> {
  const { data: pieces } = piecesSchema.safeParse(stored.pieces);
  const text = pieces && (await new Blob(pieces).text().catch(() => null));
  if (text === null) return null;
  const label: Stored = JSON.parse(JSON.stringify(pieces ? { ...stored, pieces: [] } : stored));
  return pieces ? { ...label, pieces: [text] } : label;
}

/** The same wherever it is kept. */
function hashOfSave(save: Stored): string {
  return hashOf({ ...save, slot: '' });
}
