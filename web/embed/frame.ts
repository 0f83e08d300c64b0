import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { inkOn, type Look, lookOf } from "../../common/look.ts";
import type { News } from "../../common/Scoreboard.tsx";
import { announcements } from "./herald.ts";
import type { Message } from "./messages.ts";

export const look = lookOf(new URLSearchParams(location.search));

/** Under `sandbox` without `allow-same-origin`, as WordPress frames us: no storage, forms or new tabs. */
export const sandboxed = window.origin === "null";

/** Messages hold only what is public, so whoever is allowed to frame this page may read them. */
export function tellParent(message: Message): void {
  if (parent !== window) parent.postMessage(message, "*");
}

let announced: News | undefined;

/** Tells the parent of the start, each new score and the result, once each. */
export function announce(news: News): void {
  for (const message of announcements(announced, news)) tellParent(message);
  announced = news;
}

/** Only /embed/ can be framed, so a link to anywhere else would leave an error page in the frame. */
function openLinksOutside({ target }: Event): void {
  const link = (target as Element).closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.download) return;
  if (link.href.startsWith(`${location.origin}/embed/`)) return;
  link.target = "_blank";
  link.relList.add("noopener");
}

export function wear({ theme, accent, transparent }: Look): void {
  const { dataset, style } = document.documentElement;
  if (theme) dataset.theme = theme;
  style.setProperty("--accent", accent ?? null);
  style.setProperty("--on-accent", accent ? inkOn(accent) : null);
  if (!transparent) return;
  // A frame whose colour scheme is not its parent's gets an opaque backdrop.
  style.colorScheme = "normal";
  style.background = document.body.style.background = "none";
}

/** Makes this page fit to be framed: the address's `theme` and `accent`, and links that leave. `mount` reads `lang`. */
export function dressFrame(): void {
  wear(look);
  addEventListener("click", openLinksOutside, true);
}

/** Keeps the parent told of the page's height, which must not depend on the frame's own. Returns a way to stop. */
export function reportHeight(): () => void {
  const report = (): void =>
    tellParent({ bandeira: "height", height: Math.ceil(document.body.getBoundingClientRect().height) });
  const observer = new ResizeObserver(report);
  observer.observe(document.body);
  // A browser draws nothing in a frame that is off-screen, and so observes nothing either.
  report();
  return () => observer.disconnect();
}

/** Coming back costs a connection, so scrolling past and back again should not count as leaving. */
const LINGER_MS = 10_000;

/** Whether anyone can see this frame: it is in the outermost viewport of a visible tab, or just was. */
export function watchVisibility(): ReadonlySignal<boolean> {
  const inViewport = signal(false);
  const inFront = signal(!document.hidden);
  const seen = signal(false);
  new IntersectionObserver((entries) => {
    inViewport.value = entries.at(-1)?.isIntersecting ?? false;
  }).observe(document.documentElement);
  document.addEventListener("visibilitychange", () => {
    inFront.value = !document.hidden;
  });
  let leaving: ReturnType<typeof setTimeout> | undefined;
  computed(() => inViewport.value && inFront.value).subscribe((visible) => {
    clearTimeout(leaving);
    if (visible) seen.value = true;
    else {
      leaving = setTimeout(() => {
        seen.value = false;
      }, LINGER_MS);
    }
  });
  return seen;
}
