const loaders: (() => Promise<void>)[] = [];

/** Declares code that a page cannot be drawn without but that it reaches by `import()`, and gives its reader. */
export function preloaded<Value>(load: () => Promise<Value>): () => Value {
  let value: Value;
  loaders.push(async () => {
    value ??= await load();
  });
  return () => value;
}

export async function preload(): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
}
