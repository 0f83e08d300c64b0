import { Hono } from "hono";
import type { JSX } from "preact";
import { matchPath } from "../common/links.ts";
import { gameName, playersOf, sideName } from "../common/names.ts";
import { FIRST_SNAPSHOT, LOBBY_VIEW } from "../common/opening.ts";
import { failureOf, unwrap } from "../durable/outcome.ts";
import type { Language, Side } from "../rules/game.ts";
import { inLanguage } from "../rules/text.ts";
import type { Snapshot } from "../wire/snapshot.ts";
import { OembedLink } from "./embed/OembedLink.tsx";
import { type App, absolute, type Ctx, siteName } from "./http.ts";
import { matchOf } from "./matches.ts";
import { staticPage } from "./page.ts";
import { languageOf, TEXTS } from "./texts/index.ts";

export const matchTitle = ({ game, title }: Snapshot, language: Language): string =>
  `${gameName(game, language)} · ${inLanguage(title, language)}`;

/** A chat app shows two lines or so. */
const PLACES_SHOWN = 3;

function standing(snapshot: Snapshot, language: Language): string {
  const { sides, score, ranking } = snapshot;
  const nameOf = (side: Side): string => playersOf(snapshot, side, language) || sideName(side, language);
  const [one, other, third] = sides.map(({ id }) => id);
  if (one && other && !third) return `${nameOf(one)} ${score?.[one]}–${score?.[other]} ${nameOf(other)}`;
  const leaders = (ranking ?? []).flat().slice(0, PLACES_SHOWN);
  const rest = sides.length > PLACES_SHOWN ? [`+${sides.length - PLACES_SHOWN}`] : [];
  return [...leaders.map((side) => `${nameOf(side)} ${score?.[side]}`), ...rest].join(" · ");
}

function description(snapshot: Snapshot, language: Language): string {
  const t = TEXTS[language].preview;
  const { status, seating } = snapshot;
  if (status === "lobby") return seating === "open" ? t.join : t.soon;
  return t[status](standing(snapshot, language));
}

/** What chat apps show of a link. */
interface Preview {
  path: string;
  game: string;
  title: string;
  description: string;
  /** An event's own, in place of the game's picture. */
  logo?: string | null;
  colour?: string | null;
  view?: string;
  /** JSON for the page's script to start from. */
  snapshot?: string;
}

function previewTags(c: Ctx, { path, game, title, description, logo, colour }: Preview): JSX.Element {
  return (
    <>
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={siteName(c)} />
      <meta property="og:url" content={absolute(c, path)} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={absolute(c, logo ?? `/previews/${game}.png`)} />
      <meta name="twitter:card" content={logo ? "summary" : "summary_large_image"} />
      {colour && <meta name="theme-color" content={colour} />}
      <meta name="robots" content="noindex" />
      <OembedLink c={c} path={path} title={title} />
    </>
  );
}

/** With no `<` left in it, no name can end the element. */
function FirstSnapshot({ json }: { json: string }): JSX.Element {
  const text = { __html: json.replaceAll("<", "\\u003c") };
  return <script type="application/json" id={FIRST_SNAPSHOT} dangerouslySetInnerHTML={text} />;
}

/** A match's or an event's page, with what chat apps need to unfurl its link. */
export async function previewPage(
  c: Ctx,
  page: string,
  describe: (language: Language) => Promise<Preview>,
): Promise<Response> {
  try {
    const preview = await describe(languageOf(c));
    const { title, view, snapshot } = preview;
    const head = (
      <>
        {previewTags(c, preview)}
        {snapshot && <FirstSnapshot json={snapshot} />}
      </>
    );
    return await staticPage(c, page, { title, head, view });
  } catch (error) {
    // If it is only the object that failed, the page keeps trying by itself.
    return failureOf(error).status === 404 ? c.notFound() : staticPage(c, page);
  }
}

export const previews = new Hono<App>().get("/:id", (c) =>
  previewPage(c, "/match", async (language) => {
    const visitor = { lang: language, hosting: false, origin: new URL(c.req.url).origin };
    const { summary, json } = await unwrap(matchOf(c).opening(visitor));
    const { id, game, status } = summary;
    return {
      path: matchPath(id),
      game,
      title: matchTitle(summary, language),
      description: description(summary, language),
      view: status === "lobby" ? LOBBY_VIEW : game,
      snapshot: json,
    };
  }),
);
