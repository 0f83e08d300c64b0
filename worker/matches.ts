import { Hono } from "hono";
import { matchPath } from "../common/links.ts";
import { matchAt } from "../durable/addresses.ts";
import { keyOf, newToken } from "../durable/keys.ts";
import { readOptions } from "../durable/match/creation.ts";
import type { Match, Reading } from "../durable/match/object.ts";
import { unwrap } from "../durable/outcome.ts";
import { refuse } from "../wire/errors.ts";
import { unsubscriptionSchema } from "../wire/push.ts";
import {
  claimSchema,
  commandSchema,
  creationSchema,
  moderationSchema,
  moveSchema,
  parseJson,
  returningSchema,
  sayingSchema,
  signalSchema,
  startSchema,
} from "../wire/requests.ts";
import { type Created, LIVE_HEADER } from "../wire/snapshot.ts";
import { chosenId } from "./handover.ts";
import { type App, absolute, bearer, body, type Ctx, needUpgrade } from "./http.ts";
import { photoOf } from "./photo.ts";
import { addressIn } from "./push.ts";

/** Of a downloaded match, which is a snapshot however the match is stored. */
const EXPORT_FORMAT = 1;

export const matchOf = (c: Ctx): Match => c.env.match ?? matchAt<Match>(c.env, c.req.param("id") ?? "");

function versionIn(c: Ctx, name: string): number | undefined {
  const text = c.req.query(name);
  if (text === undefined) return undefined;
  if (!/^\d{1,9}$/.test(text)) throw refuse("bad-version", `${name} must be a whole number.`);
  return Number(text);
}

const wantsSteps = (c: Ctx): boolean => c.req.query("steps") !== undefined;

/** Proxies that compress an answer weaken its ETag. */
export const knownEtags = (c: Ctx): string[] => c.req.header("If-None-Match")?.match(/"[^"]*"/g) ?? [];

function answer(c: Ctx, { etag, live, snapshot }: Reading): Response {
  const headers = { ETag: etag, [LIVE_HEADER]: JSON.stringify(live) };
  return snapshot ? c.json(snapshot, 200, headers) : c.body(null, 304, headers);
}

export const matches = new Hono<App>()
  .post("/", async (c) => {
    const { game, options, seating, rematch, duel } = await body(c, creationSchema);
    const { setup } = readOptions(game, options);
    const [id, hostToken] = [chosenId(c), newToken()];
    const blueprint = { id, game, setup, seating, rematchBy: rematch, hostKey: keyOf(hostToken), event: null };
    await unwrap(matchOf(c).create({ ...blueprint, ...(duel && { duel }) }));
    return c.json({ id, url: absolute(c, matchPath(id)), hostToken } satisfies Created, 201);
  })
  .get("/:id", async (c) => {
    const ask = {
      at: versionIn(c, "at"),
      since: versionIn(c, "since"),
      steps: wantsSteps(c),
      hidden: c.req.query("hidden") !== undefined,
    };
    return answer(c, await unwrap(matchOf(c).read(bearer(c), ask, knownEtags(c))));
  })
  .delete("/:id", async (c) => {
    await unwrap(matchOf(c).remove(bearer(c)));
    return c.body(null, 204);
  })
  .post("/:id/seats", async (c) => {
    return c.json({ token: await unwrap(matchOf(c).claim(bearer(c), await body(c, claimSchema))) });
  })
  .post("/:id/start", async (c) => {
    const { bots } = await body(c, startSchema);
    return answer(c, await unwrap(matchOf(c).start(bearer(c), bots)));
  })
  .post("/:id/actions", async (c) => {
    return answer(c, await unwrap(matchOf(c).act(bearer(c), await body(c, moveSchema), wantsSteps(c))));
  })
  .post("/:id/commands", async (c) => {
    return answer(c, await unwrap(matchOf(c).command(bearer(c), await body(c, commandSchema))));
  })
  .post("/:id/signals", async (c) => {
    await unwrap(matchOf(c).signal(bearer(c), await body(c, signalSchema)));
    return c.body(null, 204);
  })
  .get("/:id/summary", async (c) => c.json(await unwrap(matchOf(c).standing(bearer(c)))))
  .get("/:id/chat", async (c) => {
    const since = Number(c.req.query("since") ?? 0);
    if (!(since >= 0)) throw refuse("bad-request", "since: It is a time, in milliseconds since 1970.");
    return c.json(await unwrap(matchOf(c).chat(bearer(c), since)));
  })
  .post("/:id/chat", async (c) => {
    await unwrap(matchOf(c).say(bearer(c), await body(c, sayingSchema)));
    return c.body(null, 204);
  })
  .put("/:id/chat", async (c) => {
    await unwrap(matchOf(c).moderate(bearer(c), await body(c, moderationSchema)));
    return c.body(null, 204);
  })
  .post("/:id/returns", async (c) => {
    return c.json({ returning: await unwrap(matchOf(c).askToReturn(await body(c, returningSchema))) });
  })
  .on(["POST", "DELETE"], "/:id/returns/:code", async (c) => {
    await unwrap(matchOf(c).answerReturn(bearer(c), c.req.param("code"), c.req.method === "POST"));
    return c.body(null, 204);
  })
  .post("/:id/push", async (c) => {
    await unwrap(matchOf(c).subscribe(bearer(c), await addressIn(c)));
    return c.body(null, 204);
  })
  .delete("/:id/push", async (c) => {
    const { endpoint } = await body(c, unsubscriptionSchema);
    await unwrap(matchOf(c).unsubscribe(bearer(c), endpoint));
    return c.body(null, 204);
  })
  .get("/:id/socket", (c) => {
    needUpgrade(c);
    return unwrap(matchOf(c).accept(c.req.url));
  })
  .get("/:id/options", async (c) => c.json((await unwrap(matchOf(c).options(bearer(c)))) as object))
  .put("/:id/options", async (c) => {
    const sent = parseJson(await c.req.text()) as { options?: unknown } | null;
    // The body that created the match will do too. No game has an option called `options`.
    return answer(c, await unwrap(matchOf(c).changeOptions(bearer(c), sent?.options ?? sent)));
  })
  .get("/:id/invitations", async (c) => c.json(await unwrap(matchOf(c).invitations(bearer(c)))))
  .get("/:id/follower", async (c) => c.json({ token: await unwrap(matchOf(c).follower(bearer(c))) }))
  .get("/:id/export", async (c) => {
    const { snapshot } = await unwrap(matchOf(c).read(bearer(c), { since: 0, steps: true }));
    c.header("Content-Disposition", `attachment; filename="bandeira-${c.req.param("id")}.json"`);
    return c.json({ format: EXPORT_FORMAT, ...snapshot });
  })
  .post("/:id/photos", async (c) => {
    const photo = photoOf(await c.req.arrayBuffer());
    return c.json({ photo: await unwrap(matchOf(c).addPhoto(bearer(c), c.req.query("seat") ?? "", photo)) }, 201);
  })
  .get("/:id/pictures/:picture", async (c) => {
    const { type, bytes } = await unwrap(matchOf(c).picture(bearer(c), c.req.param("picture")));
    return c.body(bytes, 200, { "Content-Type": type });
  })
  .delete("/:id/photos/:photo{[0-9]{1,9}}", async (c) => {
    await unwrap(matchOf(c).deletePhoto(bearer(c), Number(c.req.param("photo"))));
    return c.body(null, 204);
  })
  .get("/:id/photos/:photo{[0-9]{1,9}}", async (c) => {
    const { type, bytes } = await unwrap(matchOf(c).photo(bearer(c), Number(c.req.param("photo"))));
    return c.body(bytes, 200, { "Content-Type": type });
  });
