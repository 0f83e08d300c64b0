import { Hono } from "hono";
import { LIMITS } from "../wire/limits.ts";
import { api } from "./api.ts";
import { oembed } from "./embed/oembed.ts";
import { embeds } from "./embed/routes.tsx";
import { eventPages } from "./event/pages.tsx";
import { toMatch } from "./handover.ts";
import { type App, answerFailure, atMost, personal } from "./http.ts";
import { staticPage } from "./page.ts";
import { previews } from "./preview.tsx";

export { PushKeys } from "../durable/push/keys.ts";
export { Save } from "../durable/saves.ts";
export { Match, Tournament } from "./objects.ts";

const app = new Hono<App>()
  .route("/api", api)
  .all("/fragments/m/:id/*", personal, atMost(LIMITS.bodyBytes), toMatch)
  .route("/m", previews)
  .route("/", eventPages)
  .route("/embed", embeds)
  .route("/oembed", oembed)
  .notFound((c) => staticPage(c, "/404", { status: 404 }))
  .onError(answerFailure);

// Hono compiles its routes at the first match. Here that counts as start-up, and not against a request's 10 ms.
app.router.match("GET", "/");

export default app;
