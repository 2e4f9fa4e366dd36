import * as z from 'zod/mini';
import type { Stored } from '../../files/migrations';
import { type Action, ACTIONS, BINDINGS, NO_KEY } from './key-actions';

/** The actions that version 2 added to a ship fight, or moved. */
const MOVED = [
  'cloak',
  'hack',
  'jump',
  'ability',
  'otherCrew',
  'burst',
  'controlMind',
  'system11',
  'system12',
] as const;
/** Version 4 gave these their keys. */
const LATER_CREW = ['crew5', 'crew6', 'crew7', 'crew8'] as const;
/** A fight hears these, and no others. */
const OF_A_FIGHT = ACTIONS.slice(0, ACTIONS.indexOf('endRound'));
const SPARE = ['KeyN', 'Semicolon', 'Quote', 'BracketLeft', 'BracketRight', 'Backslash', 'Backquote', 'Backspace'];
const keysSchema = z.catch(z.record(z.string(), z.unknown()), {});

/** A key that the player chose stays theirs. An action whose new key that is takes one that is free instead. */
function keepingChosenKeys(moved: readonly Action[], stillKeyless: readonly Action[] = []) {
  return (older: Stored): Stored => {
    const keys = keysSchema.parse(older.keys);
    const chosen = OF_A_FIGHT.map((action) => keys[action]);
    const keyOf = (action: Action) => keys[action] ?? (stillKeyless.includes(action) ? NO_KEY : BINDINGS[action]);
    const isFree = (code: string) => OF_A_FIGHT.every((action) => keyOf(action) !== code);
    const candidates = [...SPARE, ...OF_A_FIGHT.map((action) => BINDINGS[action])];
    for (const action of moved)
      if (!keys[action] && chosen.includes(BINDINGS[action])) keys[action] = candidates.find(isFree) ?? NO_KEY;
    return { ...older, keys };
  };
}

export const moveFightKeys = keepingChosenKeys(MOVED, LATER_CREW);
export const addCrewKeys = keepingChosenKeys(LATER_CREW);
