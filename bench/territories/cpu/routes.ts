import { HOST_HEADER } from "../../../common/links.ts";
import { ALL_TEAMS } from "../../../rules/territories/teams.ts";
import { Line } from "../../line.ts";
import { LARGEST, LARGEST_EVENT, LARGEST_PHOTO, type Scene } from "./scene.ts";

/** One request to the Worker at this address, read to its end. */
export type Visit = (origin: string) => Promise<unknown>;

const [FIRST] = ALL_TEAMS;

const ask =
  (path: string | ((origin: string) => string), init: RequestInit = {}, expected = /^2/): Visit =>
  async (origin) => {
    const response = await fetch(origin + (typeof path === "string" ? path : path(origin)), init);
    const text = await response.text();
    if (!expected.test(String(response.status))) throw new Error(`${response.url}: ${response.status} ${text}`);
  };

const as = (token = ""): RequestInit => ({ headers: { Authorization: `Bearer ${token}` } });
const post = (body: unknown): RequestInit => ({ method: "POST", body: JSON.stringify(body) });
const oembed = (path: string): Visit => ask((origin) => `/oembed?url=${origin}${path}`);

/** Every handler that the Worker has. The API's other routes are handed over by the same ones, with less to carry. */
export const ROUTES: [label: string, visit: (scene: Scene) => Visit][] = [
  ["Settings", () => ask("/api/settings")],
  ["The OpenAPI file", () => ask("/api/openapi.json")],
  ["Creating a match", () => ask("/api/matches", post(LARGEST))],
  ["Creating a match with no options", () => ask("/api/matches", post({ game: LARGEST.game }))],
  ["Creating an event", () => ask("/api/events", post(LARGEST_EVENT))],
  [
    "Changing the options",
    ({ lobby }) =>
      ask(`/api/matches/${lobby.id}/options`, { ...post(LARGEST.options), ...as(lobby.hostToken), method: "PUT" }),
  ],
  [
    "The host's lobby",
    ({ lobby }) => ask(`/fragments/m/${lobby.id}/lobby`, { headers: { [HOST_HEADER]: lobby.hostToken } }),
  ],
  ["The host's snapshot", ({ match }) => ask(match.path, as(match.hostToken))],
  [
    "The host's socket",
    ({ match }) =>
      async (origin) =>
        (await Line.open(origin, match.id, match.hostToken)).close(),
  ],
  [
    "A photo",
    ({ match }) =>
      ask(`${match.path}/photos?seat=${FIRST}`, { ...as(match.tokens[FIRST]), method: "POST", body: LARGEST_PHOTO }),
  ],
  ["An event's snapshot", ({ event }) => ask(`/api/events/${event.id}`)],
  ["A match's page, with a snapshot in it", ({ inlined }) => ask(`/m/${inlined.id}`)],
  ["A match's page, too large for one", ({ match }) => ask(`/m/${match.id}`)],
  ["An event's page", ({ event }) => ask(`/e/${event.id}`)],
  ["A match's frame", ({ match }) => ask(`/embed/${match.id}`)],
  ["A Play frame", () => ask(`/embed/play/${LARGEST.game}`)],
  ["An event's frame", ({ event }) => ask(`/embed/e/${event.id}`)],
  ["The scoreboard", ({ match }) => ask(`/embed/${match.id}/score`)],
  ["The scoreboard's poll", ({ match }) => ask(`/embed/${match.id}/score/fragment`)],
  ["oEmbed of a match", ({ match }) => oembed(`/m/${match.id}`)],
  ["oEmbed of an event", ({ event }) => oembed(`/e/${event.id}`)],
  ["A page that is not there", () => ask("/m/nowhere", {}, /404/)],
];
