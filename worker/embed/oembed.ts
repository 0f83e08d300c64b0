import { Hono } from "hono";
import { cors } from "hono/cors";
import type { Embed } from "../../common/embeds.ts";
import { lookOf } from "../../common/look.ts";
import { frameSnippet, heightOf } from "../../common/snippets.tsx";
import { eventAt, matchAt } from "../../durable/addresses.ts";
import type { Tournament } from "../../durable/event/object.ts";
import type { Match } from "../../durable/match/object.ts";
import { unwrap } from "../../durable/outcome.ts";
import { refuse } from "../../wire/errors.ts";
import { type App, type Ctx, siteName } from "../http.ts";
import { matchTitle } from "../preview.tsx";
import { languageOf } from "../texts/index.ts";

const WIDTH = 800;
const CACHE_SECONDS = 86_400;

/** A public link or a frame's own address. */
const MATCH_LINK = /^\/(?:m|embed)\/(\w+)(\/score)?\/?$/;
const EVENT_LINK = /^(?:\/embed)?\/e\/(\w+)\/?$/;

function limit(c: Ctx, name: string): number {
  const text = c.req.query(name) || "0";
  if (!/^\d{1,9}$/.test(text)) throw refuse("bad-request", `${name} must be a whole number of pixels.`);
  // Consumers that have no limit send 0, or nothing.
  return Number(text) || Infinity;
}

function linkIn(c: Ctx): URL {
  const text = c.req.query("url")?.trim();
  if (!text) throw refuse("bad-request", "url must be the link to a match or an event.");
  if (!URL.canParse(text) || new URL(text).host !== new URL(c.req.url).host) throw refuse("not-found");
  return new URL(text);
}

/** Only the link's path and look are used: the fragment of a private link holds a token. */
async function resolve(c: Ctx, { pathname, searchParams }: URL): Promise<{ embed: Embed; title: string }> {
  const lang = (["en", "pt"] as const).find((code) => searchParams.get("lang")?.startsWith(code));
  const look = { lang, ...lookOf(searchParams) };
  const [, event] = EVENT_LINK.exec(pathname) ?? [];
  if (event)
    return { embed: { event, ...look }, title: (await unwrap(eventAt<Tournament>(c.env, event).glance())).name };
  const [, match, score] = MATCH_LINK.exec(pathname) ?? [];
  if (!match) throw refuse("not-found");
  const title = matchTitle(await unwrap(matchAt<Match>(c.env, match).summary()), lang ?? languageOf(c));
  return { embed: { match, view: score && "score", ...look }, title };
}

export const oembed = new Hono<App>().use(cors({ allowMethods: ["GET"] })).get("/", async (c) => {
  if ((c.req.query("format") || "json") !== "json") {
    return c.json({ error: { code: "bad-request", message: "format must be json." } }, 501);
  }
  const [maxWidth, maxHeight] = [limit(c, "maxwidth"), limit(c, "maxheight")];
  const { embed, title } = await resolve(c, linkIn(c));
  const { origin } = new URL(c.req.url);
  const box = { title, width: Math.min(WIDTH, maxWidth), height: Math.min(heightOf(embed), maxHeight) };
  return c.json({
    version: "1.0",
    type: "rich",
    provider_name: siteName(c),
    provider_url: `${origin}/`,
    cache_age: CACHE_SECONDS,
    ...box,
    html: frameSnippet(origin, embed, box),
  });
});
