/** What went wrong, for the end of a notice. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : 'no reason given.';
}
