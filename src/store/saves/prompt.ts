import type { Slot } from './slots';

/** A question about a saved game that only the player can answer. */
export type SavePrompt =
  | { kind: 'replace'; standing: string; replace: () => void }
  | { kind: 'elsewhere'; slot: Slot }
  /** Storage failed, so nothing is known of the save. `anew` is the address of a voyage that could start beside it. */
  | { kind: 'unread'; reason: string; retry: () => void; anew: string | null }
  | {
      kind: 'unreadable';
      slot: Slot;
      reason: string;
      /** Of the saves that would not open, newest first. */
      keys: number[];
      /** The newest that does. */
      older: { standing: string; savedAt: string } | null;
    };
