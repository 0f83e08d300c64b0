import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { GenericSchema } from "valibot";
import type { Env } from "../durable/env.ts";
import { refuse } from "../wire/errors.ts";
import { parse, parseJson } from "../wire/requests.ts";

export type App = { Bindings: Env };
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

export async function countCreation(c: Ctx): Promise<void> {
  if (c.env.UNLIMITED) return;
  // Only Cloudflare overwrites this header. A laptop passes on whatever a client wrote, so its clients share one limit.
  const address = c.env.LAPTOP ? undefined : c.req.header("CF-Connecting-IP");
  const { success } = await c.env.CREATIONS.limit({ key: address ?? "local" });
  if (!success) throw refuse("too-many-matches");
}

export const absolute = (c: Ctx, path: string): string => new URL(path, c.req.url).href;

/** For answers that depend on the token. */
export const personal: MiddlewareHandler<App> = async (c, next) => {
  c.header("Cache-Control", "private, no-cache");
  c.header("Vary", "Authorization");
  c.header("X-Content-Type-Options", "nosniff");
  await next();
};

/** An upgrade's answer has immutable headers, so middleware that sets any must leave it alone. */
export const unlessUpgrade =
  (middleware: MiddlewareHandler<App>): MiddlewareHandler<App> =>
  (c, next) =>
    c.req.header("Upgrade")?.toLowerCase() === "websocket" ? next() : middleware(c, next);
