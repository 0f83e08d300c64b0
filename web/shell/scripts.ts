import { scriptsOf } from "../../common/opening.ts";
import { language } from "./language.ts";
import { Outage } from "./trouble.ts";
import { checkForUpdate } from "./update.ts";

const PATIENCE_MS = 30_000;

const fetched = new Set<string>();
const failed = new Set<string>();

export async function downloadScript(name: string): Promise<Blob> {
  const cache = failed.has(name) ? "reload" : "default";
  const response = await fetch(`/assets/${name}.js`, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) {
    failed.add(name);
    if (response.status === 404) checkForUpdate();
    throw new Outage("server");
  }
  return response.blob();
}

async function fetchScript(name: string): Promise<void> {
  if (fetched.has(name)) return;
  await downloadScript(name);
  fetched.add(name);
}

const isNamedInPage = (name: string): boolean =>
  document.querySelector(`link[rel="modulepreload"][href="/assets/${name}.js"]`) !== null;

const wasReloaded = (): boolean =>
  performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");

/**
 * The build turns every `import()` into a call of this, with the scripts that it needs. Chromium never asks again for
 * a module that failed to load, so each is first fetched into the HTTP cache, which can be tried any number of times.
 * One that the page names is already on its way. If that one failed, only a reload helps, once it can be had.
 */
export async function importScript(...names: string[]): Promise<unknown> {
  await Promise.all(names.filter((name) => !isNamedInPage(name)).map(fetchScript));
  const address = `/assets/${names[0]}.js`;
  return import(address).catch(async (problem) => {
    const unfetched = names.filter((name) => !fetched.has(name));
    await Promise.all(unfetched.map(fetchScript));
    if (unfetched.length > 0 && !wasReloaded()) location.reload();
    throw problem;
  });
}

/** Fetches a view's scripts and their texts at once. Importing it would ask for the texts only after the scripts. */
export async function fetchView(view: string): Promise<void> {
  const links = document.querySelectorAll<HTMLLinkElement>(`${scriptsOf(language.peek(), view)}:not([rel])`);
  await Promise.all([...links].map(({ href }) => fetchScript(href.replace(/^.*\/|\.js$/g, ""))));
}
