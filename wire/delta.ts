/**
 * The difference between two JSON values, as stored in the log and sent over sockets. `[value]` replaces, `[]` removes
 * a key, and an object holds a delta for each key or index that changed. An array that changed size has a `length`.
 * It nests instead of repeating paths, which keeps a typical move to a fraction of its size as a JSON Patch.
 */
export type Delta = [unknown] | [] | { [key: string]: Delta };

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === "object" && value !== null;

const FEW = 6;
const SHORT = { items: 40, characters: 1500 };
const isBrief = (value: unknown): boolean => !isContainer(value) && (typeof value !== "string" || value.length <= FEW);

/** Most keys and values need no escapes, and a call to `JSON.stringify` costs several times this look. */
function briefText(value: unknown): string {
  if (typeof value !== "string")
    return typeof value === "number" && !Number.isFinite(value) ? "null" : `${value ?? null}`;
  for (let index = 0; index < value.length; index++) {
    const code = value.charCodeAt(index);
    if (code <= 0x22 || code === 0x5c || code > 0x7e) return JSON.stringify(value);
  }
  return `"${value}"`;
}

/** Writes a value that a delta holds whole. */
export type Say = (value: unknown) => string;

/** A delta as JSON. Nearly every delta is only sent or stored, so it is written as it is found. */
export const diffText = (before: unknown, after: unknown): string =>
  (before !== after && changes(before, after, JSON.stringify)) || "{}";

export const diff = (before: unknown, after: unknown): Delta => JSON.parse(diffText(before, after));

/** Empty if the two are equal. */
function changes(before: unknown, after: unknown, say: Say): string {
  if (isBrief(after)) return `[${briefText(after)}]`;
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after))
    return `[${say(after)}]`;
  if (Array.isArray(before) && Array.isArray(after)) return arrayChanges(before, after, say);
  const fields = fieldChanges(before, after, say);
  return fields && `{${fields}}`;
}

/** The inside of a delta between two objects. `for…in` would have V8 compile this again for each shape that it meets. */
export function fieldChanges(before: object, after: object, say: Say = JSON.stringify): string {
  const oldKeys = Object.keys(before);
  const oldValues = Object.values(before);
  const keys = Object.keys(after);
  const values = Object.values(after);
  let fields = "";
  let inStep = oldKeys.length === keys.length;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as string;
    inStep &&= oldKeys[index] === key;
    const was = inStep ? oldValues[index] : (before as Container)[key];
    const now = values[index];
    if (was === now) continue;
    const change = now === undefined ? "[]" : changes(was, now, say);
    if (change) fields += `${fields && ","}${briefText(key)}:${change}`;
  }
  if (inStep) return fields;
  for (const key of oldKeys) {
    if (!Object.hasOwn(after, key) && (before as Container)[key] !== undefined)
      fields += `${fields && ","}${briefText(key)}:[]`;
  }
  return fields;
}

/** A short list that grew or shrank before its end, as legal actions do, is not worth comparing item by item. */
function saidIfShifted(before: unknown[], after: unknown[]): string {
  if (before.length === after.length || after.length > SHORT.items) return "";
  const last = Math.min(before.length, after.length) - 1;
  if (diffText(before[last], after[last]) === "{}") return "";
  const whole = JSON.stringify(after);
  return whole.length <= SHORT.characters ? `[${whole}]` : "";
}

function arrayChanges(before: unknown[], after: unknown[], say: Say): string {
  if (before.length === 0 || after.length === 0) return before.length === after.length ? "" : `[${say(after)}]`;
  // A few dice or hexes are shorter said whole than by index.
  if (after.length <= FEW && after.every(isBrief))
    return before.length === after.length && after.every((item, index) => item === before[index])
      ? ""
      : `[${say(after)}]`;
  const shifted = saidIfShifted(before, after);
  if (shifted) return shifted;
  let fields = before.length === after.length ? "" : `"length":[${after.length}]`;
  let changed = 0;
  for (let index = 0; index < after.length; index++) {
    const change = before[index] === after[index] ? "" : changes(before[index], after[index], say);
    if (!change) continue;
    fields += `${fields && ","}"${index}":${change}`;
    changed++;
  }
  if (!fields) return "";
  // A list that was mostly rewritten is often shorter said whole.
  const whole = changed * 2 >= after.length && say(after);
  return whole && whole.length < fields.length + 2 ? `[${whole}]` : `{${fields}}`;
}

/** Gives a new value, which shares with `before` whatever did not change. */
export function patch<Value>(before: Value | null, delta: Delta): Value {
  if (Array.isArray(delta)) return delta[0] as Value;
  const changed = Object.keys(delta);
  if (changed.length === 0) return before as Value;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Container;
  for (const key of changed) {
    const change = delta[key] as Delta;
    if (Array.isArray(change) && change.length === 0) delete after[key];
    else after[key] = patch(after[key], change);
  }
  return after as Value;
}
