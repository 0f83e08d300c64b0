import { partsOf } from "../../../../rules/reload-ctf/choice.ts";
import { isSeat, SEATS } from "../../../../rules/reload-ctf/seats.ts";
import type { Action, Command, Seat } from "../../../../rules/reload-ctf/types.ts";
import { adviceTexts } from "../../texts/advice.ts";
import { pieceName } from "../names.ts";
import { placeName } from "../things.ts";
import type { Match } from "../types.ts";
import { labelOf } from "./labels.tsx";

/** A request in words that still make sense away from the panel that offered it. */
export function describe(request: Action | Command, match: Match): string | undefined {
  const { label } = adviceTexts();
  const { view, seats, actions } = match.snapshot.peek();
  if (request.type === "end") return label.end;
  if (request.type === "run") return label.runTo(placeName(view, request.to));
  if (request.type === "respawn") return label.landOn(placeName(view, request.at));
  const seat = SEATS.find((one) => actions[one]?.length);
  const nameOf = (one: Seat): string => pieceName(view, seats, one);
  return seat && labelOf({ nameOf }, { view, seat, actions: [] }, { actions: partsOf(request) });
}

/** What overtook a move that was made at version `seen` and arrived too late. */
export function overtaken(match: Match, { seat = "", seen }: { seat?: string; seen: number }): string | undefined {
  const { tooLate } = adviceTexts();
  const { result, seats } = match.snapshot.peek();
  const since = match.log.peek().filter(({ version }) => version > seen);
  if (!isSeat(seat)) return undefined;
  if (since.some((event) => event.type === "timeout" && event.seats.includes(seat))) return tooLate.timeout;
  if (result) return tooLate.over;
  if (seats.some((one) => one.seat === seat && one.bot)) return tooLate.lent;
  return undefined;
}
