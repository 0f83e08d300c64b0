import { refuse } from "../../wire/errors.ts";
import type { Env } from "../env.ts";
import { isId } from "../keys.ts";
import type { Tournament } from "./object.ts";

export type EventStub = Omit<Tournament, "fetch"> & Fetcher;

export function eventAt(env: Env, id: string): EventStub {
  if (!isId(id)) throw refuse("no-event");
  return env.EVENTS.getByName(id) as unknown as EventStub;
}
