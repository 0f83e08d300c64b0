import { MATCH_PAGE } from "../build.ts";
import { keep } from "./keep.ts";
import { follow, show } from "./notices.ts";

declare const self: ServiceWorkerGlobalScope;
/** The addresses of the pages that reopen offline. The build writes them in. */
declare const OFFLINE_PAGES: string[];

/** A street with one bar of signal neither answers nor fails. */
const PATIENCE_MS = 4000;

/** The server's page if it comes, and is not an error of the server's own. A 404 is an answer. */
async function page(request: Request, address: string): Promise<Response> {
  const kept = await caches.match(address);
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((answer) => (answer.status === 429 || answer.status >= 500 ? kept : answer));
  const tooSlow = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), tooSlow]);
}

const file = async (request: Request): Promise<Response> => (await caches.match(request.url)) ?? fetch(request);

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== self.location.origin) return;
  const address = pathname.startsWith("/m/") ? MATCH_PAGE : pathname;
  if (event.request.mode === "navigate" && OFFLINE_PAGES.includes(address))
    event.respondWith(page(event.request, address));
  else if (/^\/(assets\/|icon)/.test(pathname)) event.respondWith(file(event.request));
});

let keeping = Promise.resolve();

// One copy at a time, or two would fetch the same files. One that fails leaves the earlier copy as it was.
self.addEventListener("message", (event) => {
  keeping = keeping.then(() => keep(event.data)).catch(() => {});
  event.waitUntil(keeping);
});

let showing = Promise.resolve();

// In turn, or a notice could look for the one that it replaces before that has been shown.
self.addEventListener("push", (event) => {
  const next = (): Promise<void> => show(event.data?.json());
  showing = showing.then(next, next);
  event.waitUntil(showing);
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(follow(event.notification));
});
