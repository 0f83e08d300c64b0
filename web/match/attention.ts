import { useLayoutEffect } from "preact/hooks";
import { gameName } from "../../common/names.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { listingOf } from "../games.ts";
import { siteName } from "../shell/brand.tsx";
import { language } from "../shell/language.ts";
import { canAsk, notifying, pushed, type Recipient } from "../shell/notices/state.ts";
import type { Connection } from "./connection/connection.ts";
import { texts } from "./texts.ts";

/** Null where no notice could reach this page's person. A team subscribes at its event, for its later tables too. */
export function recipientOf({ id, keys: person, feed, snapshot }: Connection): Recipient | null {
  const { you, host, event, seats, game } = snapshot.value;
  if (!canAsk() || (you.length === 0 && !host)) return null;
  const isTeam = event && seats.some(({ seat, side }) => side && you.includes(seat));
  const place = `match:${id}` as const;
  if (isTeam) return { place, person, path: `/api/events/${event}` };
  return { place, person, path: feed.path, mayBeCalled: listingOf(game)?.officials };
}

/** Whether the match keeps people waiting for long enough that notices are worth offering unasked. */
export const isSlow = ({ game, options, startsAt }: Snapshot): boolean =>
  startsAt !== null || (listingOf(game)?.slow(options as never) ?? false);

/** Phones show a notification only through a service worker. */
async function notify(title: string, body: string): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(title, { body, tag: location.pathname, data: { url: location.pathname } });
}

/** Shows in the tab's title and icon that the match waits for this player, and notifies them where push cannot. */
export function useAttention(game: string, needed: boolean): void {
  const t = texts();
  const name = gameName(game, language.value);
  // An ordinary effect waits for a paint, and a hidden tab has none.
  useLayoutEffect(() => {
    document.title = needed ? `● ${t.yourTurn} · ${name}` : `${name} · ${siteName}`;
    document.querySelector("link[rel=icon]")?.setAttribute("href", needed ? "/icon-turn.svg" : "/icon.svg");
    if (needed && document.hidden && notifying() && !pushed.peek()) notify(`${t.yourTurn} · ${name}`, t.waitingForYou);
  }, [needed, name, t]);
}
