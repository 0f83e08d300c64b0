import { Hono } from "hono";
import { gameName } from "../../common/names.ts";
import { unwrap } from "../../durable/outcome.ts";
import type { Language } from "../../rules/game.ts";
import { type EventSnapshot, eventPath } from "../../wire/event.ts";
import { framedPage } from "../embed/framed.ts";
import type { App, Ctx } from "../http.ts";
import { previewPage } from "../preview.tsx";
import { TEXTS } from "../texts/index.ts";
import { eventOf } from "./api.ts";

function description({ game, teams, champions }: EventSnapshot, language: Language): string {
  const t = TEXTS[language].event;
  if (champions.length === 0) return t.follow(gameName(game, language), teams.length);
  return t.wonBy(champions.map((team) => teams[team]?.name).join(" & "));
}

const eventPage = (c: Ctx): Promise<Response> =>
  previewPage(c, "/event", async (language) => {
    const event = await unwrap(eventOf(c).summary());
    return {
      path: eventPath(event.id),
      game: event.game,
      title: event.name,
      description: description(event, language),
    };
  });

export const eventPages = new Hono<App>()
  .get("/e/:id", eventPage)
  .get("/e/:id/team", eventPage)
  .get("/e/:id/organiser", eventPage)
  // The frame finds out for itself whether the event exists, which saves a call to its object for each visitor.
  .get("/embed/e/:id", (c) => framedPage(c, "/embed-event"));
