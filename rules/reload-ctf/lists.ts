export const distinct = <Item>(items: readonly Item[]): readonly Item[] =>
  items.length < 2 ? items : items.filter((item, index) => items.indexOf(item) === index);

export function countOf<Item>(items: readonly Item[], wanted: Item): number {
  let count = 0;
  for (const item of items) if (item === wanted) count++;
  return count;
}

/** Takes out one copy. */
export function without<Item>(items: readonly Item[], unwanted: Item): Item[] {
  const first = items.indexOf(unwanted);
  return items.filter((_, index) => index !== first);
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  const pairs: [Item, Item][] = [];
  items.forEach((first, index) => {
    for (const second of items.slice(index + 1)) pairs.push([first, second]);
  });
  return pairs;
}

export const sameItems = (these: readonly string[], those: readonly string[]): boolean =>
  these.length === those.length && these.every((item) => countOf(these, item) === countOf(those, item));
