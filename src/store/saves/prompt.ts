import type { Slot } from './slots';

/** A question about a saved game that only the player can answer. */
export type SavePrompt =
  | { kind: 'replace'; standing: string; replace: () => void }
  | { kind: 'elsewhere'; slot: Slot }
  | {
      kind: 'unreadable';
      slot: Slot;
      reason: string;
      /** Of the saves that would not open, newest first. */
      keys: number[];
      /** The newest that does. */
      older: { standing: string; savedAt: string } | null;
    };
