import { counted } from '../../kernel/words';

/** One kind of thing that the browser holds. Both functions may throw if storage fails. */
export interface StoredKind {
  name: string;
  /** Everything, as it is kept, whether or not it can be used. Each item must be of use without the others. */
  collect(): Promise<{ items: unknown[]; summary: string; warnings?: string[] }>;
  /** Merges, so that to do it twice changes nothing more. Returns what it did, in sentences. */
  restore(items: unknown[]): Promise<string[]>;
}

/** As in "2 games added." and "1 game already here." */
export function tally(noun: string, outcomes: string[]): string[] {
  return [...new Set(outcomes)].map(
    (outcome) => `${counted(outcomes.filter((other) => other === outcome).length, noun)} ${outcome}.`,
  );
}
