import { isSaved } from "../../shell/saving/saved.ts";
import { Returns } from "../Notices.tsx";
import "./lobby.css";
import { useSignal } from "@preact/signals";
import htmx from "htmx.org";
import { createPortal, type JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameName, seatName, seatOf } from "../../../common/names.ts";
import { Refused } from "../../../wire/failure.ts";
import type { Seat } from "../../../wire/snapshot.ts";
import { listingOf } from "../../games.ts";
import { siteName } from "../../shell/brand.tsx";
import { copyOnClick } from "../../shell/copy.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { language, localised } from "../../shell/language.ts";
import { lazy } from "../../shell/lazy.tsx";
import { patiently, showProblem } from "../../shell/problems.ts";
import { recall, remember } from "../../shell/storage.ts";
import { Loading, useLoad } from "../../shell/useLoad.tsx";
import { isSlow, recipientOf } from "../attention.ts";
import type { Connection } from "../connection/connection.ts";
import { hostPage } from "../hostPage.ts";
import type { MatchTab } from "../tab.ts";
import { texts } from "../texts.ts";
import { Heading } from "./Heading.tsx";
import { acceptName, type Fields, sendFragment, takeSeat } from "./seating.ts";

const NotifyButton = lazy(async () => (await import("../../shell/notices/ask.tsx")).NotifyButton);
const SavePrompt = lazy(async () => (await import("../../shell/saving/SavePrompt.tsx")).SavePrompt);
const ShareLink = lazy(async () => (await import("../../shell/ShareLink.tsx")).ShareLink);
const HostSheet = lazy(async () => (await import("./HostSheet.tsx")).HostSheet);

/** The part of htmx's request context that the lobby uses. */
interface Exchange {
  request: { action: string; form: HTMLFormElement };
  fetch(path: string, request: { body: URLSearchParams }): Promise<Response>;
}

/** Refusals that the lobby itself shows to be true: the seat is empty already, or this token has just left it. */
const SHOWN_ANYWAY = ["seat-free", "bad-token"];

/** Sends what a button of the lobby posts, until it is answered. */
async function post(tab: MatchTab, path: string, fields: Fields): Promise<void> {
  if (path.includes("/seats")) return takeSeat(tab, fields);
  await patiently(() => sendFragment(tab, path, new URLSearchParams(fields)));
  if (path.includes("/name")) remember("name", fields.name?.trim());
}

/** Swaps the Worker's HTML in, and fills in what only this page knows. */
async function draw(element: HTMLElement, text: string): Promise<void> {
  await htmx.swap({ text, sourceElement: element, target: element, swap: "innerMorph" });
  const field = element.querySelector<HTMLInputElement>("#name");
  if (field && field !== document.activeElement) field.value ||= recall<string>("name") ?? "";
}

/** Asked of someone who has a seat and presses one on the other team. */
function OtherSide(props: { seat: Seat; onChoose(otherSide: string): void; onClose(): void }): JSX.Element {
  const t = texts().otherSide;
  return (
    <Dialog title={t.title} onClose={props.onClose}>
      <div class="stack">
        <button type="button" class="button primary" onClick={() => props.onChoose("leave")}>
          {t.move(seatName(props.seat, language.value))}
        </button>
        <button type="button" class="button" onClick={() => props.onChoose("keep")}>
          {t.both}
        </button>
        <p class="muted">{t.bothHow}</p>
      </div>
    </Dialog>
  );
}

/** The private link that one of the lobby's buttons carries. */
function LinkDialog({ button, onClose }: { button: HTMLElement; onClose(): void }): JSX.Element {
  const label = button.getAttribute("aria-label") as string;
  return (
    <Dialog title={label} onClose={onClose}>
      <div class="stack">
        <ShareLink path={button.dataset.link as string} label={label} />
        <p class="muted">{button.dataset.how}</p>
      </div>
    </Dialog>
  );
}

/** The Worker draws the lobby, and htmx swaps it in again whenever the connection hears of a new version. */
export function Lobby({ tab, match, onDrawn }: { tab: MatchTab; match: Connection; onDrawn(): void }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const crossing = useSignal<Fields | null>(null);
  const [shown, show] = useState<HTMLElement | null>(null);
  const [heading, setHeading] = useState<Element | null>(null);
  const { id, game, version } = match.snapshot.value;
  const lang = language.value;
  const listing = listingOf(game);
  const load = useLoad(
    async () =>
      match.feed.lobbyAt(version, lang) ?? (await sendFragment(tab, `/fragments/m/${id}/lobby?lang=${lang}`)).text(),
    [match, lang, version],
  );

  async function deliver(path: string, fields: Fields): Promise<void> {
    try {
      await post(tab, path, fields);
    } catch (problem) {
      const code = problem instanceof Refused ? problem.code : "";
      if (code === "other-side" && root.current) crossing.value = fields;
      else if (!SHOWN_ANYWAY.includes(code)) showProblem(problem);
    }
    const { feed } = tab.connection.peek() as Connection;
    // A new connection, as after taking a seat, is already asking.
    if (feed === match.feed && !feed.hasSocket) feed.refresh();
  }

  function start(): Promise<void> {
    const level = root.current?.querySelector("#levels :checked") as HTMLInputElement;
    return deliver(`/fragments/m/${id}/start`, { bots: level.value });
  }

  function pressed(event: MouseEvent): void {
    copyOnClick(event);
    show((event.target as Element).closest<HTMLElement>("[data-link], [data-sheet]"));
  }

  /** htmx collects each request and keeps them in order. The site's own retrying does the sending. */
  function takeOver(event: Event): void {
    const exchange: Exchange = (event as CustomEvent).detail.ctx;
    const { action, form } = exchange.request;
    if (/\/(seats|name)\b/.test(action) && !acceptName(form)) event.preventDefault();
    exchange.fetch = async (path, { body }) => {
      await deliver(path, Object.fromEntries(body));
      return new Response(null, { status: 204 });
    };
  }

  useEffect(() => {
    const element = root.current as HTMLElement;
    element.addEventListener("htmx:config:request", takeOver);
    return () => element.removeEventListener("htmx:config:request", takeOver);
  });
  useEffect(() => {
    document.title = `${gameName(game, lang)} · ${siteName}`;
  }, [game, lang]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new `onDrawn` is no reason to draw again.
  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    if (!load.value) return;
    draw(element, load.value).then(() => {
      setHeading(element.querySelector("#heading"));
      onDrawn();
    });
  }, [load.value, match]);

  const links = [
    ...(listing ? [{ href: `${listing.rules}?match=${id}`, label: texts().rules }] : []),
    ...(match.hosting ? (listing?.hostLinks ?? []) : [])
      .filter(({ foremost }) => !foremost)
      .map(({ path, label }) => ({
        href: hostPage(match, path),
        label,
      })),
  ];
  const { you, startsAt } = match.snapshot.value;
  const asksToSave = match.hosting && window.top === window && isSlow(match.snapshot.value) && !isSaved(`match:${id}`);
  const recipient = you.length > 0 && isSlow(match.snapshot.value) && recipientOf(match);
  const asked = crossing.value;
  const close = (): void => {
    crossing.value = null;
  };
  return (
    <div class="site lobby-page">
      {!load.value && (load.trouble || !root.current?.firstChild) && <Loading {...load} />}
      <div class="notices" aria-live="polite">
        <Returns match={match} />
      </div>
      {asksToSave && startsAt !== null && <SavePrompt place={`match:${id}`} />}
      <div ref={root} onClickCapture={pressed} />
      {asksToSave && startsAt === null && load.value && <SavePrompt place={`match:${id}`} />}
      {heading && createPortal(<Heading match={match} />, heading)}
      {shown?.dataset.link && <LinkDialog button={shown} onClose={() => show(null)} />}
      {shown?.dataset.sheet && <HostSheet match={match} button={shown} onStart={start} onClose={() => show(null)} />}
      <div class="row lobby-links">
        {recipient && <NotifyButton recipient={recipient} />}
        {links.map(({ href, label }) => (
          <a key={href} class="button quiet" href={href} target="_blank" rel="noopener">
            {localised(label)}
          </a>
        ))}
      </div>
      {asked && (
        <OtherSide
          seat={seatOf(match.snapshot.value, asked.seat as string)}
          onClose={close}
          onChoose={(otherSide) => {
            close();
            deliver("/seats", { ...asked, otherSide });
          }}
        />
      )}
    </div>
  );
}
