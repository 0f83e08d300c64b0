/** As a browser's own, it lists its entries as properties. */
export function storageWith(entries = {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Object.assign(storage, { [key]: value }),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.create(methods);
  for (const [key, value] of Object.entries(entries)) storage[`bandeira:${key}`] = JSON.stringify(value);
  return storage;
}
