import { SHELL } from "../shell.ts";

declare const self: ServiceWorkerGlobalScope;

/** A street with one bar of signal neither answers nor fails. */
const PATIENCE_MS = 4000;

async function matchPage(request: Request): Promise<Response> {
  const kept = await caches.match(SHELL);
  if (!kept) return fetch(request);
  const tooSlow = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fetch(request).catch(() => kept), tooSlow]);
}

const file = async (request: Request): Promise<Response> => (await caches.match(request.url)) ?? fetch(request);

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== self.location.origin) return;
  if (event.request.mode === "navigate" && pathname.startsWith("/m/")) event.respondWith(matchPage(event.request));
  else if (/^\/(assets\/|icon)/.test(pathname)) event.respondWith(file(event.request));
});

async function showMatch(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showMatch(event.notification.data));
});
