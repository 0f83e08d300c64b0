import { refuse } from "../wire/errors.ts";
import type { Env } from "./env.ts";
import { isId } from "./keys.ts";

// An object is typed as the methods that its caller names: the platform's stub types cannot carry a game's `unknown` view.

export function matchAt<Methods>(env: Env, id: string): Methods {
  if (!isId(id)) throw refuse("no-match");
  return env.MATCHES.getByName(id) as unknown as Methods;
}

export function eventAt<Methods>(env: Env, id: string): Methods {
  if (!isId(id)) throw refuse("no-event");
  return env.EVENTS.getByName(id) as unknown as Methods;
}
