import type { Item } from '../../../sims/crew/schema';

/** Each kind of item once, with how many there are. */
export function stacksOf(items: readonly Item[]): { item: Item; count: number }[] {
  return items
    .filter((item, index) => items.findIndex(({ id }) => id === item.id) === index)
    .map((item) => ({ item, count: items.filter(({ id }) => id === item.id).length }));
}
