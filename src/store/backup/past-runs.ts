import * as z from 'zod/mini';
import { counted } from '../../kernel/words';
import { inTable, noneIfForbidden } from '../saves/database';
import { type StoredKind, tally } from './kind';

const itemSchema = z.object({ key: z.string(), record: z.looseObject({}) });

/** An ending never changes, so one that is here already is left alone. */
export const pastRuns: StoredKind = {
  name: 'Past voyages',

  async collect() {
    const stored = await inTable('pastRuns', 'readonly', async (table) => {
      const [keys, records] = await Promise.all([table.getAllKeys(), table.getAll()]);
      return keys.map((key, index) => ({ key, record: records[index] }));
    }).catch(noneIfForbidden);
    const items = stored.filter((item) => itemSchema.safeParse(item).success);
    return { items, summary: counted(items.length, 'voyage') };
  },

  async restore(items) {
    const runs = z.array(itemSchema).parse(items);
    const outcomes = await inTable('pastRuns', 'readwrite', (table) =>
      Promise.all(
        runs.map(async ({ key, record }) => {
          if ((await table.getKey(key)) !== undefined) return 'already here';
          await table.put(record, key);
          return 'added';
        }),
      ),
    );
    return tally('voyage', outcomes);
  },
};
