import { signal } from "@preact/signals";
import { editedQuery } from "../../editing/edited.ts";

export const SETUP = "/territories/new";
export const EDITOR = "/territories/editor";

/** The set-up page and the editor swap without a page load, so a draft gets across even where nothing can be stored. */
export const route = signal(location.pathname);

addEventListener("popstate", () => {
  route.value = location.pathname;
});

export function go(path: string): void {
  if (path === route.value) return;
  history.pushState(null, "", path + editedQuery + location.hash);
  route.value = path;
  scrollTo(0, 0);
}

/** Reads `?match=ID` once, so that a reload does not act on it again. */
export function takeMatchId(): string | null {
  const address = new URL(location.href);
  const id = address.searchParams.get("match");
  address.searchParams.delete("match");
  history.replaceState(null, "", address);
  return id;
}
