import type { Context, ErrorHandler, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { GenericSchema } from "valibot";
import { DEFAULT_BRAND } from "../common/brand.ts";
import type { Env } from "../durable/env.ts";
import type { Tournament } from "../durable/event/object.ts";
import type { Match } from "../durable/match/object.ts";
import { failureOf } from "../durable/outcome.ts";
import { refuse } from "../wire/errors.ts";
import { parse, parseJson } from "../wire/requests.ts";
import { PASSPHRASE_HEADER } from "../wire/snapshot.ts";
import { checkPassphrase } from "./passphrase.ts";

/** Where a route runs inside an object, that object is among the bindings. */
export type App = { Bindings: Env & { match?: Match; event?: Tournament } };
export type Ctx = Context<App>;

/** Null without the header. A header that is there and wrong is never taken for a spectator. */
export function bearer(c: Ctx): string | null {
  const header = c.req.header("Authorization");
  if (header === undefined) return null;
  const token = /^Bearer +(\S{1,256})$/i.exec(header)?.[1];
  if (!token) throw refuse("bad-token");
  return token;
}

export const atMost = (bytes: number): MiddlewareHandler<App> =>
  bodyLimit({
    maxSize: bytes,
    onError() {
      throw refuse("too-large", `The limit is ${bytes} bytes.`);
    },
  });

/** An empty body is an empty object. */
export const body = async <Body>(c: Ctx, schema: GenericSchema<unknown, Body>): Promise<Body> =>
  parse(schema, parseJson((await c.req.text()) || "{}"));

/** Only Cloudflare overwrites this header. A laptop passes on whatever a client wrote, so its clients share one limit. */
export const addressOf = (c: Ctx): string => (!c.env.LAPTOP && c.req.header("CF-Connecting-IP")) || "local";

/** Every request that creates a match, an event or a save passes here: it is counted, and needs the site's passphrase. */
export async function countCreation(c: Ctx, needsPassphrase = true): Promise<void> {
  const key = addressOf(c);
  if (!c.env.UNLIMITED && !(await c.env.CREATIONS.limit({ key })).success) throw refuse("too-many-matches");
  if (needsPassphrase) await checkPassphrase(c.env, key, c.req.header(PASSPHRASE_HEADER));
}

export const siteName = (c: Ctx): string => c.env.SITE_NAME.trim() || DEFAULT_BRAND.name;

export const absolute = (c: Ctx, path: string): string => new URL(path, c.req.url).href;

/** For answers that depend on the token. */
export const personal: MiddlewareHandler<App> = async (c, next) => {
  await next();
  c.header("Cache-Control", "private, no-cache");
  c.header("Vary", "Authorization");
  c.header("X-Content-Type-Options", "nosniff");
};

const isUpgrade = (c: Ctx): boolean => c.req.header("Upgrade")?.toLowerCase() === "websocket";

export function needUpgrade(c: Ctx): void {
  if (!isUpgrade(c)) throw refuse("socket-expected");
}

/** An upgrade's answer has immutable headers, so middleware that sets any must leave it alone. */
export const unlessUpgrade =
  (middleware: MiddlewareHandler<App>): MiddlewareHandler<App> =>
  (c, next) =>
    isUpgrade(c) ? next() : middleware(c, next);

const RETRY_AFTER: Record<string, number> = { "too-fast": 1, overloaded: 10, "quota-spent": 60 };

export const answerFailure: ErrorHandler<App> = (thrown, c) => {
  const { status, error } = failureOf(thrown);
  const seconds = RETRY_AFTER[error.code] ?? (status === 429 ? 60 : 0);
  if (seconds) c.header("Retry-After", String(seconds));
  return c.json({ error }, status as ContentfulStatusCode);
};
