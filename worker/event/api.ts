import { Hono } from "hono";
import { seatName } from "../../common/names.ts";
import { eventAt } from "../../durable/addresses.ts";
import type { Tournament } from "../../durable/event/object.ts";
import { EVENT_FORMAT } from "../../durable/event/record.ts";
import { locksFor } from "../../durable/event/tokens.ts";
import { newToken } from "../../durable/keys.ts";
import { completed, readOptions } from "../../durable/match/creation.ts";
import { unwrap } from "../../durable/outcome.ts";
import { CORNERS } from "../../rules/event/corners.ts";
import { gameById } from "../../rules/games.ts";
import { refuse } from "../../wire/errors.ts";
import { eventPath, privatePath } from "../../wire/event.ts";
import { checkRoster, eventCommandSchema, eventCreationSchema, signUpSchema } from "../../wire/event-requests.ts";
import { unsubscriptionSchema } from "../../wire/push.ts";
import { parseJson } from "../../wire/requests.ts";
import { LIVE_HEADER } from "../../wire/snapshot.ts";
import { chosenId } from "../handover.ts";
import { type App, absolute, addressOf, bearer, body, type Ctx, needUpgrade } from "../http.ts";
import { knownEtags } from "../matches.ts";
import { logoOf } from "../photo.ts";
import { addressIn } from "../push.ts";
import { languageOf } from "../texts/index.ts";
import { standingsCsv, tablesCsv } from "./csv.ts";

export const eventOf = (c: Ctx): Tournament => c.env.event ?? eventAt<Tournament>(c.env, c.req.param("id") ?? "");

const saveAs = (c: Ctx, ending: string): Record<string, string> => ({
  "Content-Disposition": `attachment; filename="bandeira-${c.req.param("id")}${ending}"`,
});

/** Only `?excel=pt` changes the separator: a program must get the same file whatever language it accepts. */
async function csv(c: Ctx, name: string, write: typeof tablesCsv): Promise<Response> {
  const text = write(await unwrap(eventOf(c).summary()), c.req.query("excel") === "pt" ? "pt" : "en", c.req.url);
  return c.body(text, 200, { "Content-Type": "text/csv; charset=utf-8", ...saveAs(c, `-${name}.csv`) });
}

/** An event keeps what it has for these when its options are replaced, since the sender may be older than the option. */
function withEventDefaults(id: string, options: unknown, previous?: unknown): unknown {
  if (typeof options !== "object" || options === null || Array.isArray(options)) return options;
  const defaults = Object.entries(gameById(id)?.eventDefaults ?? {});
  const kept = defaults.map(([name, value]) => [name, (previous as Record<string, unknown>)?.[name] ?? value]);
  return { ...Object.fromEntries(kept), ...options };
}

function readTableOptions(
  c: Ctx,
  id: string,
  options: unknown,
  previous?: unknown,
): { setup: unknown; gameFormat: number; referee: string | null } {
  const { game, setup } = readOptions(id, withEventDefaults(id, options, previous));
  if (game.sides(setup).length !== CORNERS.length) throw refuse("bad-options", "An event's table is for two teams.");
  const official = game.seats(setup).find(({ side }) => side === null);
  return {
    // Its tables share one set of printed codes.
    setup: completed(game, setup, newToken(), previous),
    gameFormat: game.format,
    referee: official ? seatName(official, languageOf(c)) : null,
  };
}

export const events = new Hono<App>()
  .post("/", async (c) => {
    const { name, format, teams, game, options, ...settings } = await body(c, eventCreationSchema);
    // With no teams, and nothing said, they are to come by sign-up.
    if (teams.length === 0 && settings.signUp === undefined) settings.signUp = { waitingList: true, approval: false };
    checkRoster(teams, format, teams.length === 0 || settings.signUp ? 0 : undefined);
    const { referee, ...played } = readTableOptions(c, game, options);
    const [id, hostToken] = [chosenId(c), newToken()];
    const founding = { id, name, game, ...played, format, teams, ...locksFor(hostToken, teams, referee) };
    await unwrap(eventOf(c).create(founding, settings));
    const privateUrl = absolute(c, privatePath(id, "organiser", hostToken));
    return c.json({ id, url: absolute(c, eventPath(id)), privateUrl, hostToken }, 201);
  })
  .get("/:id", async (c) => {
    const { etag, poll, snapshot } = await unwrap(
      eventOf(c).read(knownEtags(c), c.req.header("Authorization")?.split(" ").at(-1)),
    );
    const headers = { ETag: etag, [LIVE_HEADER]: JSON.stringify({ now: Date.now(), poll }) };
    return snapshot ? c.json(snapshot, 200, headers) : c.body(null, 304, headers);
  })
  .delete("/:id", async (c) => {
    await unwrap(eventOf(c).remove(bearer(c)));
    return c.body(null, 204);
  })
  .post("/:id/commands", async (c) => {
    return c.json(await unwrap(eventOf(c).command(bearer(c), await body(c, eventCommandSchema))));
  })
  .post("/:id/sign-up", async (c) => {
    const { name, token = newToken() } = await body(c, signUpSchema);
    const team = await unwrap(eventOf(c).signUp(name, token, addressOf(c)));
    return c.json({ team, token, url: absolute(c, privatePath(c.req.param("id"), "team", token)) }, 201);
  })
  .get("/:id/options", async (c) => c.json((await unwrap(eventOf(c).options(bearer(c)))) as object))
  .put("/:id/options", async (c) => {
    const options = parseJson(await c.req.text());
    return c.json(
      await unwrap(eventOf(c).changeOptions(bearer(c), ({ game, setup }) => readTableOptions(c, game, options, setup))),
    );
  })
  .put("/:id/logo", async (c) => c.json(await unwrap(eventOf(c).setLogo(bearer(c), logoOf(await c.req.arrayBuffer())))))
  .delete("/:id/logo", async (c) => c.json(await unwrap(eventOf(c).setLogo(bearer(c), null))))
  .get("/:id/referee", async (c) => {
    await unwrap(eventOf(c).checkReferee(bearer(c)));
    return c.json({ referee: true });
  })
  .post("/:id/push", async (c) => {
    await unwrap(eventOf(c).subscribe(bearer(c), await addressIn(c)));
    return c.body(null, 204);
  })
  .delete("/:id/push", async (c) => {
    const { endpoint } = await body(c, unsubscriptionSchema);
    await unwrap(eventOf(c).unsubscribe(bearer(c), endpoint));
    return c.body(null, 204);
  })
  .get("/:id/socket", (c) => {
    needUpgrade(c);
    return unwrap(eventOf(c).accept(c.req.url));
  })
  .get("/:id/keys", async (c) => c.json(await unwrap(eventOf(c).keys(bearer(c)))))
  .get("/:id/team", async (c) => c.json(await unwrap(eventOf(c).team(bearer(c)))))
  .get("/:id/export", async (c) => {
    return c.json({ storedFormat: EVENT_FORMAT, ...(await unwrap(eventOf(c).summary())) }, 200, saveAs(c, ".json"));
  })
  .get("/:id/standings.csv", (c) => csv(c, "standings", standingsCsv))
  .get("/:id/tables.csv", (c) => csv(c, "tables", tablesCsv));
