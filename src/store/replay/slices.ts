const SLICE_MS = 30;

/** Does long work a little at a time, so that the page keeps answering. Null if it stops being wanted. */
export async function inSlices<Part, Result>(
  work: Generator<Part, Result>,
  { see, isWanted }: { see?: (part: Part) => void; isWanted?: () => boolean } = {},
): Promise<{ result: Result } | null> {
  while (isWanted?.() ?? true) {
    for (const endMs = performance.now() + SLICE_MS; performance.now() < endMs;) {
      const { done, value } = work.next();
      if (done) return { result: value };
      see?.(value);
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}
