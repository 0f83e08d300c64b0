import { Hono } from "hono";
import { render } from "preact-render-to-string";
import { HOST_HEADER } from "../../common/links.ts";
import { seatName, seatOf } from "../../common/names.ts";
import { newToken } from "../../durable/keys.ts";
import type { DrawLobby } from "../../durable/match/lobby.ts";
import { unwrap } from "../../durable/outcome.ts";
import { claimSchema, commandSchema, parse, startSchema } from "../../wire/requests.ts";
import { type App, bearer, type Ctx } from "../http.ts";
import { matchOf } from "../matches.ts";
import { languageOf, TEXTS } from "../texts/index.ts";
import { Lobby } from "./Lobby.tsx";
import { type Form, rename, sit } from "./seats.ts";
import type { LobbyView } from "./view.ts";

const hostToken = (c: Ctx): string | null => c.req.header(HOST_HEADER) ?? null;

/** Read as bytes, since workerd logs a warning for each form that is read with `text()`. */
const form = async (c: Ctx): Promise<Form> =>
  Object.fromEntries(new URLSearchParams(new TextDecoder().decode(await c.req.arrayBuffer())));

const htmlOf = (view: Omit<LobbyView, "t">): string => render(<Lobby {...view} t={TEXTS[view.language].lobby} />);

/** For a socket. Anyone may ask to see the host's buttons, which do nothing without the host's token. */
export const drawLobby: DrawLobby = (snapshot, { lang, hosting, origin }) =>
  htmlOf({ snapshot, invitations: hosting ? {} : null, language: lang, origin });

/** The lobby as HTML for htmx. A change answers 204, is safe to repeat, and reaches every browser as a new version. */
export const lobby = new Hono<App>()
  .get("/lobby", async (c) => {
    const host = hostToken(c);
    const [snapshot, invitations] = await Promise.all([
      unwrap(matchOf(c).summary(bearer(c))),
      host ? unwrap(matchOf(c).invitations(host)) : null,
    ]);
    return c.html(htmlOf({ snapshot, invitations, language: languageOf(c), origin: new URL(c.req.url).origin }));
  })
  .post("/seats", async (c) => {
    await sit(c, hostToken(c), await form(c));
    return c.body(null, 204);
  })
  .post("/name", async (c) => {
    await rename(c, bearer(c), (await form(c)).name);
    return c.body(null, 204);
  })
  .post("/invitations", async (c) => {
    const { seat = "" } = await form(c);
    const host = hostToken(c);
    const made = host !== null && Object.hasOwn(await unwrap(matchOf(c).invitations(host)), seat);
    const name = seatName(seatOf(await unwrap(matchOf(c).summary()), seat), languageOf(c));
    if (!made) await unwrap(matchOf(c).claim(host, parse(claimSchema, { seats: [seat], name })));
    return c.body(null, 204);
  })
  .post("/vacancies", async (c) => {
    const { seat, own, id = newToken() } = await form(c);
    // A host who gets up from their own seat leaves it as any player does.
    const token = own ? bearer(c) : (hostToken(c) ?? bearer(c));
    await unwrap(matchOf(c).command(token, parse(commandSchema, { id, type: "free-seat", seat })));
    return c.body(null, 204);
  })
  .post("/start", async (c) => {
    await unwrap(matchOf(c).start(hostToken(c) ?? bearer(c), parse(startSchema, await form(c)).bots));
    return c.body(null, 204);
  });
