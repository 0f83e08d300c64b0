import { refuse } from "../../wire/errors.ts";
import { keyOf } from "../keys.ts";
import type { EventHeader } from "./record.ts";

/** A team's number, or the organiser. */
export type Caller = number | "organiser";

export function callerOf({ organiserKey, holders }: EventHeader, token: string | null): Caller {
  if (token === null) throw refuse("event-link-needed");
  const key = keyOf(token);
  if (key === organiserKey) return "organiser";
  const team = holders.findIndex((holder) => holder?.key === key);
  if (team < 0) throw refuse("bad-event-link");
  return team;
}

export function needOrganiser(caller: Caller): void {
  if (caller !== "organiser") throw refuse("organiser-only");
}

export function needTeam(caller: Caller): number {
  if (caller === "organiser") throw refuse("team-only");
  return caller;
}
