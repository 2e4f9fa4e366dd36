import * as z from 'zod/mini';

/** `[x, y]` from the top left. */
export const cellSchema = z.tuple([z.int(), z.int()]);
export type Cell = z.infer<typeof cellSchema>;
