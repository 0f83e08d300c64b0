import type { Delta, Say } from "./delta.ts";

// A delta cannot say that something moved, so it repeats it. For a client that asks, `{"$": path}` stands in for a long
// text or list that the snapshot before already holds at that path.

type Path = string[];

const isLong = (value: unknown): boolean =>
  typeof value === "string" ? value.length >= 60 : Array.isArray(value) && value.length >= 8;

function index(value: unknown, path: Path, found: Map<unknown, Path>): Map<unknown, Path> {
  if (isLong(value)) found.set(value, path);
  // A list of lists, such as an outline, moves whole or not at all.
  if (typeof value !== "object" || value === null || (Array.isArray(value) && Array.isArray(value[0]))) return found;
  for (const [key, inner] of Object.entries(value)) index(inner, [...path, key], found);
  return found;
}

export function copyingFrom(before: object): Say {
  const found = index(before, [], new Map());
  return (whole) => JSON.stringify(whole, (_key, value) => (found.has(value) ? { $: found.get(value) } : value));
}

const at = (value: unknown, key: string): unknown => (value as Record<string, unknown>)[key];

export const withoutCopies = (delta: Delta, before: unknown): Delta =>
  JSON.parse(JSON.stringify(delta), (_key, value) => (value?.$ ? value.$.reduce(at, before) : value));
