import pLimit from "p-limit";
import { BUILD_FILE, MATCH_PAGE, type SiteBuild } from "../build.ts";

/** An empty entry under this address says that a part is whole. */
const MARK = "/kept?";

async function partsIn(name: string): Promise<string[]> {
  // biome-ignore lint/plugin: the first release named its cache after a script, and kept only this game.
  if (name.includes("/")) return [MATCH_PAGE, "territories"];
  const addresses = (await (await caches.open(name)).keys()).map(({ url }) => url.split(MARK)[1]);
  return addresses.filter((part) => part !== undefined);
}

async function copy(cache: Cache, address: string): Promise<void> {
  if (await cache.match(address)) return;
  // A script's name changes with its content, so an earlier build's copy is as good as a new one.
  const kept = address.startsWith("/assets/") && (await caches.match(address));
  await (kept ? cache.put(address, kept) : cache.add(address));
}

/** A browser opens six connections to a host without HTTP/2, and a move must not queue behind the copy. */
const AT_ONCE = 3;

/** Copies these parts of the latest build, and those kept of earlier ones, which go only once the copy is whole. */
export async function keep(wanted: string[]): Promise<void> {
  const { id, parts }: SiteBuild = await (await fetch(BUILD_FILE, { cache: "no-cache" })).json();
  const older = (await caches.keys()).filter((name) => name !== id);
  const names = [...new Set([...wanted, ...(await Promise.all(older.map(partsIn))).flat()])];
  const cache = await caches.open(id);
  const files = new Set(["/icon.svg", "/icon-turn.svg", ...names.flatMap((name) => parts[name] ?? [])]);
  await pLimit(AT_ONCE).map(files, (file) => copy(cache, file));
  for (const name of names.filter((name) => parts[name])) {
    if (name.startsWith("/")) await copy(cache, name);
    await cache.put(MARK + name, new Response());
  }
  for (const name of older) await caches.delete(name);
}
