import { Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { failureOf } from "../durable/outcome.ts";
import { api } from "./api.ts";
import { oembed } from "./embed/oembed.ts";
import { embeds } from "./embed/routes.tsx";
import { eventPages } from "./event/pages.tsx";
import type { App } from "./http.ts";
import { lobby } from "./lobby/routes.tsx";
import { staticPage } from "./page.ts";
import { previews } from "./preview.tsx";

export { Tournament } from "../durable/event/object.ts";
export { Match } from "../durable/match/object.ts";

const RETRY_AFTER: Record<string, number> = { "too-fast": 1, overloaded: 10, "quota-spent": 60 };

export default new Hono<App>()
  .route("/api", api)
  .route("/fragments/m/:id", lobby)
  .route("/m", previews)
  .route("/", eventPages)
  .route("/embed", embeds)
  .route("/oembed", oembed)
  .notFound((c) => staticPage(c, "/404", { status: 404 }))
  .onError((thrown, c) => {
    const { status, error } = failureOf(thrown);
    const seconds = RETRY_AFTER[error.code] ?? (status === 429 ? 60 : 0);
    if (seconds) c.header("Retry-After", String(seconds));
    return c.json({ error }, status as ContentfulStatusCode);
  });
