import { CODE, readCode } from "../../../rules/territories/codes.ts";
import type { Status } from "../../../wire/snapshot.ts";

/** A match of Territories that this browser knows, and what it is there. */
export interface Known {
  id: string;
  status: Status;
  role: "player" | "follower" | "official" | "watcher";
}

export type Halt = "damaged" | "noSeat" | "follower" | "official" | "notStarted" | "otherMatch" | "over";

export interface Route {
  code: string;
  match?: Known;
  /** The poster was printed for another match than this one. */
  foreign?: boolean;
  /** Why the code is not sent. */
  halt?: Halt;
}

/** Where a poster's link leads. `known` has the match seen last first. */
export function routeOf(fragment: string, known: Known[]): Route {
  const [written = "", mark] = fragment.slice(1).split(".");
  const code = readCode(written);
  if (!CODE.test(code) || !mark) return { code, halt: "damaged" };
  const own = known.find(({ id, role }) => id.startsWith(mark) && role !== "watcher");
  // A poster outlives its match: a rematch and an event's other tables have the same codes.
  const seated = known.filter(({ status, role }) => status !== "finished" && role === "player");
  const other = seated.find(({ status }) => status === "playing") ?? seated[0];
  const match = own && (own.status !== "finished" || !other) ? own : other;
  if (!match) return { code, halt: "noSeat" };
  if (match.status === "finished") return { code, match, halt: "over" };
  if (match.role === "follower" || match.role === "official") return { code, match, halt: match.role };
  if (match.status === "lobby") return { code, match, halt: match === own ? "notStarted" : "otherMatch" };
  return { code, match, foreign: match !== own };
}
