/** These items, and all that `next` leads to from them. */
export function reached<Item>(from: Item[], next: (item: Item) => readonly Item[]): Set<Item> {
  const found = new Set(from);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}
