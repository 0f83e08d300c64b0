import { refuse } from "../wire/errors.ts";
import type { Env } from "./env.ts";
import type { Tournament } from "./event/object.ts";
import { isId } from "./keys.ts";
import type { Match } from "./match/object.ts";

/** An object typed as its class: the platform's stub types cannot carry a game's `unknown` view. */
type Stub<Class> = Omit<Class, "fetch"> & Fetcher;
export type MatchStub = Stub<Match>;
export type EventStub = Stub<Tournament>;

export function matchAt(env: Env, id: string): MatchStub {
  if (!isId(id)) throw refuse("no-match");
  return env.MATCHES.getByName(id) as unknown as MatchStub;
}

export function eventAt(env: Env, id: string): EventStub {
  if (!isId(id)) throw refuse("no-event");
  return env.EVENTS.getByName(id) as unknown as EventStub;
}
