/** A moment, as the player's own clock and calendar give it. */
export function whenSaved(savedAt: string): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
