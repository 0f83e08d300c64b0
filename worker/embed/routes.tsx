import { Hono } from "hono";
import { cors } from "hono/cors";
import type { JSX } from "preact";
import { render } from "preact-render-to-string";
import { GAME_NAMES } from "../../common/games.ts";
import { NoMatch, Scoreboard } from "../../common/Scoreboard.tsx";
import { isId } from "../../durable/keys.ts";
import { failureOf, unwrap } from "../../durable/outcome.ts";
import { type App, type Ctx, siteName } from "../http.ts";
import { matchOf } from "../matches.ts";
import { matchTitle } from "../preview.tsx";
import { languageOf } from "../texts/index.ts";
import { framedPage } from "./framed.ts";

interface Drawing {
  board: JSX.Element | null;
  status: number;
  title?: string;
}

const noMatch = (c: Ctx): Drawing => ({ board: <NoMatch site={siteName(c)} language={languageOf(c)} />, status: 404 });

/** The scoreboard as a spectator sees it. A token on the request is not looked at. */
async function draw(c: Ctx): Promise<Drawing> {
  try {
    const language = languageOf(c);
    const { snapshot, poll } = await unwrap(matchOf(c).scoreboard());
    const scene = { snapshot, language, origin: new URL(c.req.url).origin, poll };
    return { board: <Scoreboard {...scene} />, status: 200, title: matchTitle(snapshot, language) };
  } catch (error) {
    // If it is only the object that failed, the page keeps trying by itself.
    return failureOf(error).status === 404 ? noMatch(c) : { board: null, status: 503 };
  }
}

async function scorePage(c: Ctx, { board, status, title }: Drawing): Promise<Response> {
  const fragment = `/embed/${encodeURIComponent(c.req.param("id") ?? "")}/score/fragment?lang=${languageOf(c)}`;
  const main = render(
    <main hx-get={fragment} hx-trigger="poll" hx-swap="innerMorph">
      {board}
    </main>,
  );
  return new HTMLRewriter()
    .on("#page", { element: (page) => void page.setInnerContent(main.toWellFormed(), { html: true }) })
    .transform(await framedPage(c, "/embed-score", { status, title }));
}

/** A frame with nothing to show still says so, where the site's own 404 page would be refused by the browser. */
const missing = (c: Ctx): Promise<Response> => scorePage(c, noMatch(c));

/** The game that the address names, as a hint or as the one whose Play button led here. A wrong one only costs time. */
function gameIn(c: Ctx): string | undefined {
  const game = c.req.query("game") ?? c.req.query("play") ?? "";
  return Object.hasOwn(GAME_NAMES, game) ? game : undefined;
}

export const embeds = new Hono<App>()
  .get("/play/:game", (c) =>
    Object.hasOwn(GAME_NAMES, c.req.param("game"))
      ? framedPage(c, "/embed-play", { view: c.req.param("game") })
      : missing(c),
  )
  // The page's socket will ask for the match anyway, so the object is not woken for the page too.
  .get("/:id", (c) => (isId(c.req.param("id")) ? framedPage(c, "/embed-match", { view: gameIn(c) }) : missing(c)))
  .get("/:id/score", async (c) => scorePage(c, await draw(c)))
  // A sandboxed frame has no origin, so its polls are cross-origin.
  .use("/:id/score/fragment", cors({ allowMethods: ["GET"], maxAge: 86_400 }))
  .get("/:id/score/fragment", async (c) => {
    const { board, status } = await draw(c);
    const headers = {
      "Content-Type": "text/html; charset=utf-8",
      "Cache-Control": "no-store",
      "X-Content-Type-Options": "nosniff",
    };
    return new Response(board && render(board), { status, headers });
  })
  .get("/*", missing);
