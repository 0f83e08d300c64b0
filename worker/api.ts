import { Hono } from "hono";
import { cors } from "hono/cors";
import { refuse } from "../wire/errors.ts";
import { LIVE_HEADER, type Settings } from "../wire/snapshot.ts";
import { events } from "./event/api.ts";
import { type App, absolute, personal, unlessUpgrade } from "./http.ts";
import { matches } from "./matches.ts";

/** Any site may call the API: it takes no cookies, so a page can do only what its own tokens allow. */
const anyOrigin = cors({
  allowMethods: ["GET", "POST", "DELETE"],
  allowHeaders: ["Authorization", "Content-Type", "If-None-Match"],
  exposeHeaders: ["ETag", "Retry-After", LIVE_HEADER],
  maxAge: 86_400,
});

export const api = new Hono<App>()
  .use(unlessUpgrade(anyOrigin), unlessUpgrade(personal))
  .get("/health", (c) => c.json({ ok: true }))
  .get("/settings", (c) =>
    c.json({ tileUrl: c.env.TILE_URL, tileAttribution: c.env.TILE_ATTRIBUTION } satisfies Settings),
  )
  .get("/openapi.json", async (c) => {
    const built = await c.env.ASSETS.fetch(absolute(c, "/openapi.json"));
    return c.body(await built.text(), 200, { "Content-Type": "application/json" });
  })
  .route("/matches", matches)
  .route("/events", events)
  .all("*", () => {
    throw refuse("not-found");
  });
