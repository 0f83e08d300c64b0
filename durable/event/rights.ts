import { refuse } from "../../wire/errors.ts";
import { keyOf } from "../keys.ts";
import { isHeldBy } from "../match/situation.ts";
import type { EventHeader } from "./record.ts";

/** A team's number, or the organiser. */
export type Caller = number | "organiser";

/** -1 for a key that is no team's. */
export const teamWith = ({ holders }: EventHeader, key: string | null): number =>
  holders.findIndex((holder) => isHeldBy(holder, key));

export function callerOf(header: EventHeader, token: string | null): Caller {
  if (token === null) throw refuse("event-link-needed");
  const key = keyOf(token);
  if (key === header.organiserKey) return "organiser";
  const team = teamWith(header, key);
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
