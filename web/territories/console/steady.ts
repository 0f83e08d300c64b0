import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** How long a list must have been left alone before the rows of what has gone are removed. */
const STILL_MS = 5000;

/** A touch screen leaves `:hover` on whatever was touched last. */
const isInUse = (list: HTMLElement | null): boolean =>
  list?.matches(`${matchMedia("(hover: hover)").matches ? ":hover" : ":active"}, :has(dialog)`) ?? false;

interface Steady<Item> {
  rows: Item[];
  /** The reader is removing this one, so they expect it to go at once. */
  release(id: string): void;
  touch(): void;
}

/** The items, and for a while those that somebody else removed, or the next row would slide under a finger. */
export function useSteadyRows<Item extends { id: string }>(
  items: Item[],
  list: RefObject<HTMLElement | null>,
): Steady<Item> {
  const [{ rows, released }] = useState(() => ({ rows: new Map<string, Item>(), released: new Set<string>() }));
  const [touches, setTouches] = useState(0);
  const present = new Set(items.map(({ id }) => id));
  for (const item of items) rows.set(item.id, item);
  for (const id of released) if (!present.has(id) && released.delete(id)) rows.delete(id);
  const gone = [...rows.keys()].filter((id) => !present.has(id)).join();
  useEffect(() => {
    if (!gone) return;
    const timer = setTimeout(() => {
      if (!isInUse(list.current)) for (const id of gone.split(",")) rows.delete(id);
      setTouches(touches + 1);
    }, STILL_MS);
    return () => clearTimeout(timer);
  }, [gone, touches, rows, list]);
  return { rows: [...rows.values()], release: (id) => released.add(id), touch: () => setTouches(touches + 1) };
}
