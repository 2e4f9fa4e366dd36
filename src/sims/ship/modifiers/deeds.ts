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
  bolts: {
    schema: wholeBetween(1, 4),
    words: (bolts) => `the ship throws ${counted(bolts, 'bolt')} for 1 damage at the other`,
  },
  drain: { schema: wholeBetween(1, 100), words: (percent) => `the other ship’s weapons lose ${percent}% charge` },
  heal: { schema: wholeBetween(1, 100), words: (health) => `all the crew regain ${health} health` },
  asteroids: { schema: wholeBetween(1, 4), words: (rocks) => `the ship faces ${counted(rocks, 'asteroid')}` },
  ram: {
    schema: wholeBetween(1, 10),
    words: (hull) =>
      `the ship rams for ${hull} hull, through shields, and loses ${Math.floor(hull / 2)} itself (evasion counts double)`,
  },
  board: {
    schema: wholeBetween(1, 8),
    words: (crew) => `up to ${crew} of the crew board the other ship, unless it is cloaked`,
  },
  overload: {
    schema: wholeBetween(1, 10),
    words: (hull) => `the ship blows up, and costs the other ${hull} hull, less 1 for each shield layer`,
  },
  dump: {
    schema: wholeBetween(1, 4),
    words: (bolts) => `the ship fires ${counted(bolts, 'bolt')} for each shield layer, and its Shields lock for 5 s`,
  },
  raid: {
    schema: wholeBetween(1, 4),
    words: (raiders) => `up to ${raiders} of the Teleporter’s party board, and fresh hands replace its dead`,
  },
  flee: { schema: wholeBetween(1, 60), words: (seconds) => `its captain runs, and can jump ${seconds} s later` },
  signal: { schema: wholeBetween(1, 3), words: (jumps) => `the fleet gains ${counted(jumps, 'jump')} on a voyage` },
} satisfies Record<string, Deed>;

export type DeedId = keyof typeof DEEDS;
