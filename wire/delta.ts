/**
 * The difference between two JSON values, as stored in the log and sent over sockets. `[value]` replaces, `[]` removes
 * a key, and an object holds a delta for each key or index that changed. An array that changed size has a `length`.
 * It nests instead of repeating paths, which keeps a typical move to a fraction of its size as a JSON Patch.
 */
export type Delta = [unknown] | [] | { [key: string]: Delta };

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === "object" && value !== null;

const FEW = 6;
const isBrief = (value: unknown): boolean => !isContainer(value) && (typeof value !== "string" || value.length <= FEW);

export const diff = (before: unknown, after: unknown): Delta => changes(before, after) ?? {};

function changes(before: unknown, after: unknown): Delta | null {
  if (before === after) return null;
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after)) return [after];
  if (Array.isArray(before) && Array.isArray(after)) return arrayChanges(before, after);
  let delta: Record<string, Delta> | null = null;
  let kept = 0;
  for (const key in after) {
    const was = before[key];
    const now = after[key];
    if (now === undefined) continue;
    if (was !== undefined) kept++;
    const change = was === now ? null : changes(was, now);
    if (change === null) continue;
    delta ??= {};
    delta[key] = change;
  }
  if (kept === Object.keys(before).length) return delta;
  for (const key in before) {
    if (after[key] !== undefined || before[key] === undefined) continue;
    delta ??= {};
    delta[key] = [];
  }
  return delta;
}

function arrayChanges(before: unknown[], after: unknown[]): Delta | null {
  if (before.length === 0 || after.length === 0) return before.length === after.length ? null : [after];
  // A few dice or hexes are shorter said whole than by index.
  if (after.length <= FEW && after.every(isBrief))
    return before.length === after.length && after.every((item, index) => item === before[index]) ? null : [after];
  const delta: Record<string, Delta> = {};
  let changed = 0;
  for (let index = 0; index < after.length; index++) {
    const change = before[index] === after[index] ? null : changes(before[index], after[index]);
    if (change === null) continue;
    delta[index] = change;
    changed++;
  }
  if (before.length !== after.length) delta.length = [after.length];
  else if (changed === 0) return null;
  // A list that was mostly rewritten is often shorter said whole.
  const mostly = changed * 2 >= after.length;
  return mostly && JSON.stringify(after).length < JSON.stringify(delta).length ? [after] : delta;
}

/** Gives a new value, which shares with `before` whatever did not change. */
export function patch<Value>(before: Value | null, delta: Delta): Value {
  if (Array.isArray(delta)) return delta[0] as Value;
  const changed = Object.entries(delta);
  if (changed.length === 0) return before as Value;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Container;
  for (const [key, change] of changed) {
    if (Array.isArray(change) && change.length === 0) delete after[key];
    else after[key] = patch(after[key], change);
  }
  return after as Value;
}
