// What a reaction can do, to the ship that has it. The schemas read this table, so its rules are apart, in run-reactions.ts.
import type * as z from 'zod/mini';
import { wholeBetween } from '../../../kernel/fields';
import { counted } from '../../../kernel/words';

interface Deed {
  schema: z.ZodMiniType<number>;
  words: (amount: number) => string;
}

export const DEEDS = {
  charge: { schema: wholeBetween(1, 100), words: (percent) => `armed weapons gain ${percent}% charge` },
  shields: { schema: wholeBetween(1, 4), words: (layers) => `the ship regains ${counted(layers, 'shield layer')}` },
  fires: { schema: wholeBetween(1, 4), words: (fires) => `the ship suffers ${counted(fires, 'fire')}` },
  asteroids: { schema: wholeBetween(1, 4), words: (rocks) => `the ship faces ${counted(rocks, 'asteroid')}` },
} satisfies Record<string, Deed>;

export type DeedId = keyof typeof DEEDS;
