import "./lobby.css";
import htmx from "htmx.org";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { HOST_HEADER } from "../../../common/links.ts";
import { gameName } from "../../../common/names.ts";
import { Refused } from "../../../wire/errors.ts";
import { listingOf } from "../../games.ts";
import { copyOnClick } from "../../shell/copy.ts";
import { language, localised } from "../../shell/language.ts";
import { showProblem } from "../../shell/problems.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Connection } from "../connection/connection.ts";
import type { Sitting } from "../sitting.ts";
import { texts } from "../texts/index.ts";

interface Exchange {
  request: { action: string; method: string; headers: Record<string, string>; body: FormData | URLSearchParams };
  response: { status: number };
  text: string;
}

type Handlers = Record<string, (exchange: Exchange, event: Event) => void>;

const isClaim = ({ request }: Exchange): boolean => request.action.includes("/seats");

/** Puts this browser's keys on htmx's requests, and takes note of their answers. */
function handlers(sitting: Sitting, root: HTMLElement): Handlers {
  const current = (): Connection => sitting.connection.peek() as Connection;
  const nameField = (): HTMLInputElement | null => root.querySelector("#name");
  return {
    "htmx:config:request"(exchange) {
      const { token, keys } = current();
      if (token) exchange.request.headers.Authorization = `Bearer ${token}`;
      if (keys.host) exchange.request.headers[HOST_HEADER] = keys.host;
      if (isClaim(exchange)) exchange.request.body.set("token", sitting.claimToken());
    },
    "htmx:after:request"(exchange, event) {
      const { request, response, text } = exchange;
      if (response.status >= 400) {
        event.preventDefault();
        // A revoked token is the connection's to deal with.
        if (response.status !== 401) showProblem(new Refused({ status: response.status, ...JSON.parse(text) }));
        return;
      }
      if (isClaim(exchange)) {
        remember("name", nameField()?.value.trim());
        sitting.claimed(request.body.get("token") as string);
      }
      if (request.method === "POST" && !current().feed.hasSocket) current().feed.refresh();
    },
    "htmx:error"({ request }) {
      if (request.method === "POST") showProblem(null);
    },
    "htmx:after:swap"() {
      const field = nameField();
      if (field && field !== document.activeElement) field.value ||= recall<string>("name") ?? "";
    },
  };
}

/** The Worker draws the lobby. htmx fetches it again whenever the connection hears of a new version. */
export function Lobby({ sitting, match }: { sitting: Sitting; match: Connection }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const { id, game, version } = match.snapshot.value;
  const lang = language.value;
  const listing = listingOf(game);
  useEffect(() => {
    const element = root.current as HTMLElement;
    const listening = new AbortController();
    for (const [name, handle] of Object.entries(handlers(sitting, element))) {
      element.addEventListener(name, (event) => handle((event as CustomEvent).detail.ctx, event), listening);
    }
    return () => listening.abort();
  }, [sitting]);
  useEffect(() => {
    const element = root.current as HTMLElement;
    document.title = `${gameName(game, lang)} · Bandeira`;
    htmx.ajax("GET", `/fragments/m/${id}/lobby?lang=${lang}`, { source: element, target: element, swap: "innerMorph" });
  }, [id, game, lang, version, match]);
  const links = [
    ...(listing ? [{ path: listing.rules, label: texts().rules }] : []),
    ...(match.hosting ? (listing?.hostLinks ?? []) : []).map((link) => ({ ...link, path: `${link.path}?match=${id}` })),
  ];
  return (
    <div class="site lobby-page">
      <div ref={root} hx-sync="this:queue last" onClickCapture={copyOnClick} />
      <p class="row lobby-links">
        {links.map(({ path, label }) => (
          <a key={path} class="button quiet" href={path} target="_blank" rel="noopener">
            {localised(label)}
          </a>
        ))}
      </p>
    </div>
  );
}
