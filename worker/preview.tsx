import { Hono } from "hono";
import type { JSX } from "preact";
import { matchPath } from "../common/links.ts";
import { gameName, playerName, teamOfSeat } from "../common/names.ts";
import { failureOf, unwrap } from "../durable/outcome.ts";
import { type Language, TEAMS } from "../rules/game.ts";
import { inLanguage } from "../rules/text.ts";
import type { Snapshot } from "../wire/snapshot.ts";
import { OembedLink } from "./embed/OembedLink.tsx";
import { type App, absolute, type Ctx } from "./http.ts";
import { matchOf } from "./matches.ts";
import { staticPage } from "./page.ts";
import { languageOf, TEXTS } from "./texts/index.ts";

export const matchTitle = ({ game, title }: Snapshot, language: Language): string =>
  `${gameName(game, language)} · ${inLanguage(title, language)}`;

function description({ status, seats, seating, score }: Snapshot, language: Language): string {
  const t = TEXTS[language].preview;
  if (status === "lobby") return seating === "open" ? t.join : t.soon;
  const [red, blue] = TEAMS.map((team) => {
    const names = seats.filter(({ seat }) => teamOfSeat(seat) === team).map((seat) => playerName(seat, language));
    return [...new Set(names)].join(" & ");
  });
  return t[status](`${red} ${score?.red}–${score?.blue} ${blue}`);
}

/** What chat apps show of a link. */
interface Preview {
  path: string;
  game: string;
  title: string;
  description: string;
}

function previewTags(c: Ctx, { path, game, title, description }: Preview): JSX.Element {
  return (
    <>
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Bandeira" />
      <meta property="og:url" content={absolute(c, path)} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={absolute(c, `/previews/${game}.png`)} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="robots" content="noindex" />
      <OembedLink c={c} path={path} title={title} />
    </>
  );
}

/** A match's or an event's page, with what chat apps need to unfurl its link. */
export async function previewPage(
  c: Ctx,
  page: string,
  describe: (language: Language) => Promise<Preview>,
): Promise<Response> {
  try {
    const preview = await describe(languageOf(c));
    return await staticPage(c, page, { title: preview.title, head: previewTags(c, preview) });
  } catch (error) {
    // If it is only the object that failed, the page keeps trying by itself.
    return failureOf(error).status === 404 ? c.notFound() : staticPage(c, page);
  }
}

export const previews = new Hono<App>().get("/:id", (c) =>
  previewPage(c, "/match", async (language) => {
    const snapshot = await unwrap(matchOf(c).summary());
    const title = matchTitle(snapshot, language);
    return { path: matchPath(snapshot.id), game: snapshot.game, title, description: description(snapshot, language) };
  }),
);
