import type { Pushed } from "../../../wire/push.ts";

declare const self: ServiceWorkerGlobalScope;

const isOver = ({ tag, data }: Notification, { scope, standing, ends }: Pushed): boolean =>
  (ends !== undefined && tag.startsWith(ends)) || (tag.startsWith(scope) && !data.lasting && !standing.includes(tag));

/** Every push shows something, or the browser would withdraw the subscription. */
export async function show(pushed: Pushed): Promise<void> {
  const { title, body, language: lang, url, tag, quiet, lasting } = pushed;
  // Safari does not replace a notice by its tag, so the one before is closed too.
  for (const shown of await self.registration.getNotifications().catch(() => []))
    if (shown.tag === tag || isOver(shown, pushed)) shown.close();
  const look = { icon: "/icon-192.png", badge: "/icon-badge.png" };
  const sound = { silent: quiet, renotify: !quiet };
  await self.registration.showNotification(title, { body, lang, tag, data: { url, lasting }, ...look, ...sound });
}

/** A tab that has the page open is told whom the notice was for, since loading it again would lose what was typed. */
export async function follow({ data }: Notification): Promise<unknown> {
  // The first release's notices held only a path.
  const { href, pathname, searchParams } = new URL(data.url ?? data, self.location.origin);
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url, frameType }) => {
    const address = new URL(url);
    return frameType !== "nested" && address.pathname === pathname && !address.searchParams.has("screen");
  });
  tab?.postMessage({ as: searchParams.get("as") });
  return tab ? tab.focus() : self.clients.openWindow(href);
}
