import { Hono } from "hono";
import { Tournament as StoredEvent } from "../durable/event/object.ts";
import { Match as StoredMatch } from "../durable/match/object.ts";
import { refuse } from "../wire/errors.ts";
import { events } from "./event/api.ts";
import { type App, answerFailure } from "./http.ts";
import { drawLobby, lobby } from "./lobby/routes.tsx";
import { matches } from "./matches.ts";

// The free plan gives the Worker 10 ms of CPU a request, and an object 30 s. So the Worker only hands these routes'
// requests over, and the object reads each body and writes each answer. That is one billed call, however much is done.
export const routes = new Hono<App>()
  .route("/api/matches", matches)
  .route("/api/events", events)
  .route("/fragments/m/:id", lobby)
  .all("*", () => {
    throw refuse("not-found");
  })
  .onError(answerFailure);

export class Match extends StoredMatch {
  protected override readonly drawLobby = drawLobby;

  override async fetch(request: Request): Promise<Response> {
    return routes.fetch(request, { ...this.env, match: this });
  }
}

export class Tournament extends StoredEvent {
  override async fetch(request: Request): Promise<Response> {
    return routes.fetch(request, { ...this.env, event: this });
  }
}
