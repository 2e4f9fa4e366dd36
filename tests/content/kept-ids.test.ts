// Saves, links and packs name these ids, so none may ever go. Add to the list when the base pack grows.
import { expect, test } from 'vitest';
import { KINDS } from '../../src/content/packs/schema';
import { listEntries } from '../../src/games/listings';
import KEPT from '../fixtures/base-ids.json';

test.each(KINDS)('the base pack has every id that it has ever had among its %s', async (kind) => {
  const ids = (await listEntries(kind)).map(({ id }) => id);
  expect(ids.toSorted()).toEqual(KEPT[kind]);
});
