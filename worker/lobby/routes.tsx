import { Hono } from "hono";
import { render } from "preact-render-to-string";
import { HOST_HEADER } from "../../common/links.ts";
import { seatName } from "../../common/names.ts";
import { newToken } from "../../durable/keys.ts";
import { unwrap } from "../../durable/outcome.ts";
import { LIMITS } from "../../wire/limits.ts";
import { claimSchema, parse, startSchema } from "../../wire/requests.ts";
import { type App, atMost, bearer, type Ctx, personal } from "../http.ts";
import { matchOf } from "../matches.ts";
import { languageOf, TEXTS } from "../texts/index.ts";
import { Lobby } from "./Lobby.tsx";

const hostToken = (c: Ctx): string | null => c.req.header(HOST_HEADER) ?? null;

const form = async (c: Ctx): Promise<Record<string, string>> =>
  Object.fromEntries(new URLSearchParams(await c.req.text()));

/** The lobby as HTML for htmx. A change answers 204, and reaches every browser as a new version. */
export const lobby = new Hono<App>()
  .use(personal, atMost(LIMITS.bodyBytes))
  .get("/lobby", async (c) => {
    const host = hostToken(c);
    const [snapshot, invitations] = await Promise.all([
      unwrap(matchOf(c).summary(bearer(c))),
      host ? unwrap(matchOf(c).invitations(host)) : null,
    ]);
    const language = languageOf(c);
    const scene = { snapshot, invitations, language, t: TEXTS[language].lobby, origin: new URL(c.req.url).origin };
    return c.html(render(<Lobby {...scene} />));
  })
  .post("/seats", async (c) => {
    const { seat, name, token } = await form(c);
    await unwrap(matchOf(c).claim(hostToken(c), parse(claimSchema, { seats: [seat], name, token })));
    return c.body(null, 204);
  })
  .post("/invitations", async (c) => {
    const { seat = "" } = await form(c);
    await unwrap(
      matchOf(c).claim(hostToken(c), parse(claimSchema, { seats: [seat], name: seatName(seat, languageOf(c)) })),
    );
    return c.body(null, 204);
  })
  .post("/vacancies", async (c) => {
    const { seat } = await form(c);
    await unwrap(matchOf(c).command(hostToken(c) ?? bearer(c), { id: newToken(), type: "free-seat", seat }));
    return c.body(null, 204);
  })
  .post("/start", async (c) => {
    await unwrap(matchOf(c).start(hostToken(c) ?? bearer(c), parse(startSchema, await form(c)).bots));
    return c.body(null, 204);
  });
