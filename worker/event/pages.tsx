import { Hono } from "hono";
import { gameName } from "../../common/names.ts";
import { unwrap } from "../../durable/outcome.ts";
import type { Language } from "../../rules/game.ts";
import { cutTo } from "../../rules/length.ts";
import { type EventSnapshot, eventPath, logoPath } from "../../wire/event.ts";
import { framedPage } from "../embed/framed.ts";
import type { App, Ctx } from "../http.ts";
import { previewPage } from "../preview.tsx";
import { TEXTS } from "../texts/index.ts";
import { eventOf } from "./api.ts";

function description({ game, teams, seeds, champions, signUp, look }: EventSnapshot, language: Language): string {
  const t = TEXTS[language].event;
  const usual = signUp ? t.signUp(gameName(game, language)) : t.follow(gameName(game, language), seeds.length);
  const won = champions.length > 0 && t.wonBy(champions.map((team) => teams[team]?.name).join(" & "));
  return [won || cutTo(look.description, 200) || usual, look.sponsor].filter(Boolean).join(" · ");
}

const eventPage = (c: Ctx): Promise<Response> =>
  previewPage(c, "/event", async (language) => {
    const event = await unwrap(eventOf(c).glance());
    return {
      path: eventPath(event.id),
      game: event.game,
      title: event.name,
      logo: logoPath(event),
      colour: event.look.banner ?? event.look.accent,
      description: description(event, language),
    };
  });

export const eventPages = new Hono<App>()
  .get("/e/:id", eventPage)
  .get("/e/:id/team", eventPage)
  .get("/e/:id/organiser", eventPage)
  .get("/e/:id/referee", eventPage)
  .get("/e/:id/logo", async (c) => {
    const { type, bytes } = await unwrap(eventOf(c).logo());
    return c.body(bytes, 200, {
      "Content-Type": type,
      "Cache-Control": "public, max-age=31536000, immutable",
      "Content-Security-Policy": "sandbox; default-src 'none'",
      "X-Content-Type-Options": "nosniff",
    });
  })
  // The frame finds out for itself whether the event exists, which saves a call to its object for each visitor.
  .get("/embed/e/:id", (c) => framedPage(c, "/embed-event"));
