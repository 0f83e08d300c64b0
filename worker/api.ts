import { Hono } from "hono";
import { cors } from "hono/cors";
import { keyPair } from "../durable/push/keys.ts";
import { refuse } from "../wire/errors.ts";
import { EVENT_LIMITS } from "../wire/event.ts";
import { LIMITS } from "../wire/limits.ts";
import { LIVE_HEADER, PASSPHRASE_HEADER, type Settings } from "../wire/snapshot.ts";
import { toEvent, toMatch } from "./handover.ts";
import { type App, absolute, atMost, personal, unlessUpgrade } from "./http.ts";
import { saves } from "./saves.ts";

/** Any site may call the API: it takes no cookies, so a page can do only what its own tokens allow. */
const anyOrigin = cors({
  allowMethods: ["GET", "POST", "PUT", "DELETE"],
  allowHeaders: ["Authorization", "Content-Type", "If-None-Match", PASSPHRASE_HEADER],
  exposeHeaders: ["ETag", "Retry-After", LIVE_HEADER],
  maxAge: 86_400,
});

export const api = new Hono<App>()
  .use(unlessUpgrade(anyOrigin), unlessUpgrade(personal))
  .get("/health", (c) => c.json({ ok: true }))
  .get("/settings", async (c) => {
    const { TILE_URL: tileUrl, TILE_ATTRIBUTION: tileAttribution, PUSH_ORIGINS } = c.env;
    const pushKey = PUSH_ORIGINS && c.req.query("map") === undefined ? (await keyPair(c.env)).publicKey : null;
    return c.json({ tileUrl, tileAttribution, pushKey } satisfies Settings);
  })
  .get("/openapi.json", async (c) => {
    const built = await c.env.ASSETS.fetch(absolute(c, "/openapi.json"));
    return c.body(built.body as ReadableStream, 200, { "Content-Type": "application/json" });
  })
  .post("/matches", atMost(LIMITS.creationBytes), toMatch)
  .put("/matches/:id/options", atMost(LIMITS.creationBytes), toMatch)
  .post("/matches/:id/photos", atMost(LIMITS.photoBytes), toMatch)
  .all("/matches/:id/*", atMost(LIMITS.bodyBytes), toMatch)
  .post("/events", atMost(LIMITS.creationBytes), toEvent)
  .put("/events/:id/options", atMost(LIMITS.creationBytes), toEvent)
  .put("/events/:id/logo", atMost(EVENT_LIMITS.logoBytes), toEvent)
  .all("/events/:id/*", atMost(LIMITS.bodyBytes), toEvent)
  .route("/saves", saves)
  .all("*", () => {
    throw refuse("not-found");
  });
