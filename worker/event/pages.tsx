import { Hono } from "hono";
import type { JSX } from "preact";
import { gameName } from "../../common/names.ts";
import { failureOf, unwrap } from "../../durable/outcome.ts";
import type { Language } from "../../rules/game.ts";
import { type EventSnapshot, eventPath } from "../../wire/event.ts";
import { framedPage } from "../embed/framed.ts";
import { OembedLink } from "../embed/OembedLink.tsx";
import { type App, absolute, type Ctx } from "../http.ts";
import { staticPage } from "../page.ts";
import { languageOf, TEXTS } from "../texts/index.ts";
import { eventOf } from "./api.ts";

function description({ game, teams, champions }: EventSnapshot, language: Language): string {
  const t = TEXTS[language].event;
  if (champions.length === 0) return t.follow(gameName(game, language), teams.length);
  return t.wonBy(champions.map((team) => teams[team]?.name).join(" & "));
}

function previewTags(c: Ctx, event: EventSnapshot): JSX.Element {
  return (
    <>
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Bandeira" />
      <meta property="og:url" content={absolute(c, eventPath(event.id))} />
      <meta property="og:title" content={event.name} />
      <meta property="og:description" content={description(event, languageOf(c))} />
      <meta property="og:image" content={absolute(c, `/previews/${event.game}.png`)} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="robots" content="noindex" />
      <OembedLink c={c} path={eventPath(event.id)} title={event.name} />
    </>
  );
}

async function eventPage(c: Ctx): Promise<Response> {
  try {
    const event = await unwrap(eventOf(c).summary());
    return await staticPage(c, "/event", { title: event.name, head: previewTags(c, event) });
  } catch (error) {
    // If it is only the object that failed, the page keeps trying by itself.
    return failureOf(error).status === 404 ? c.notFound() : staticPage(c, "/event");
  }
}

export const eventPages = new Hono<App>()
  .get("/e/:id", eventPage)
  .get("/e/:id/team", eventPage)
  .get("/e/:id/organiser", eventPage)
  // The frame finds out for itself whether the event exists, which saves a call to its object for each visitor.
  .get("/embed/e/:id", (c) => framedPage(c, "/embed-event"));
