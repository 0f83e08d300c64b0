import { useLayoutEffect } from "preact/hooks";
import { gameName } from "../../common/names.ts";
import { siteName } from "../shell/brand.tsx";
import { language } from "../shell/language.ts";
import { recall } from "../shell/storage.ts";
import { texts } from "./texts.ts";

export const canNotify = (): boolean => "Notification" in window && isSecureContext && window.top === window;

export const notifying = (): boolean =>
  canNotify() && Notification.permission === "granted" && recall<boolean>("notify") === true;

/** Phones show a notification only through a service worker. */
async function notify(title: string, body: string): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(title, { body, tag: location.pathname, data: location.pathname });
}

/** Shows in the tab's title and icon that the match waits for this player, and notifies them if they asked. */
export function useAttention(game: string, needed: boolean): void {
  const t = texts();
  const name = gameName(game, language.value);
  // An ordinary effect waits for a paint, and a hidden tab has none.
  useLayoutEffect(() => {
    document.title = needed ? `● ${t.yourTurn} · ${name}` : `${name} · ${siteName}`;
    document.querySelector("link[rel=icon]")?.setAttribute("href", needed ? "/icon-turn.svg" : "/icon.svg");
    if (needed && document.hidden && notifying()) notify(`${t.yourTurn} · ${name}`, t.waitingForYou);
  }, [needed, name, t]);
}
