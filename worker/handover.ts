import type { Handler } from "hono";
import { eventAt, matchAt } from "../durable/addresses.ts";
import type { Env } from "../durable/env.ts";
import { newId } from "../durable/keys.ts";
import { type App, type Ctx, countCreation } from "./http.ts";

const ID_HEADER = "Object-Id";

/** The id that the Worker has chosen for what is being created. */
export const chosenId = (c: Ctx): string => c.req.header(ID_HEADER) as string;

/** Passes the request on to the object that it names, or to a new one if it names none. worker/objects.ts answers it. */
const handOver =
  (objectAt: (env: Env, id: string) => Fetcher): Handler<App> =>
  async (c) => {
    const named = c.req.param("id");
    if (named === undefined) await countCreation(c);
    const id = named ?? newId();
    const object = objectAt(c.env, id);
    const { url, method, body, headers } = c.req.raw;
    // An object is billed for as long as it waits, so a slow upload is waited for here.
    const request = new Request(url, { method, headers, body: body && (await c.req.arrayBuffer()) });
    request.headers.set(ID_HEADER, id);
    return object.fetch(request);
  };

export const toMatch = handOver(matchAt);
export const toEvent = handOver(eventAt);
