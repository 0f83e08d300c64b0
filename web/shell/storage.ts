const PREFIX = "bandeira:";

interface Store {
  recall<Value>(key: string): Value | undefined;
  /** Says whether the value will outlive this page. `undefined` forgets the key. */
  remember(key: string, value: unknown): boolean;
  /** The keys in use that begin so. */
  keysFrom(start: string): string[];
}

/** Even naming the browser's storage can throw, as it does inside some frames, so it is reached through a function. */
function store(storage: () => Storage): Store {
  /** Stands in while storage is blocked or full. */
  const memory = new Map<string, unknown>();
  function storedKeys(): string[] {
    try {
      return Object.keys(storage()).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    } catch {
      return [];
    }
  }
  return {
    recall(key) {
      if (memory.has(key)) return memory.get(key);
      try {
        return JSON.parse(storage().getItem(PREFIX + key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    remember(key, value) {
      memory.delete(key);
      try {
        if (value === undefined) storage().removeItem(PREFIX + key);
        else storage().setItem(PREFIX + key, JSON.stringify(value));
        return true;
      } catch {
        if (value !== undefined) memory.set(key, value);
        return false;
      }
    },
    keysFrom: (start) => [...new Set([...storedKeys(), ...memory.keys()])].filter((key) => key.startsWith(start)),
  };
}

export const { recall, remember, keysFrom } = store(() => localStorage);

/** What outlives a reload but is not shared with the browser's other tabs. */
export const thisTab = store(() => sessionStorage);
