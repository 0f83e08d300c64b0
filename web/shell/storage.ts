const PREFIX = "bandeira:";

/** Stands in while storage is blocked or full, as it can be inside a frame. */
const memory = new Map<string, unknown>();

export function recall<Value>(key: string): Value | undefined {
  if (memory.has(key)) return memory.get(key) as Value;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the value will outlive this page. `undefined` forgets the key. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    memory.delete(key);
    return true;
  } catch {
    memory.set(key, value);
    return false;
  }
}
