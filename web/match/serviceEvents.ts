import { isSeatsOwn, playerName, seatName, seatOf } from "../../common/names.ts";
import type { Seat, ServiceEvent } from "../../wire/snapshot.ts";
import { language } from "../shell/language.ts";
import { texts } from "./texts.ts";

export { isServiceEvent } from "../../wire/snapshot.ts";

/** A line for a game's log. */
export function serviceSentence(event: ServiceEvent, seats: Seat[]): string {
  const sentences = texts().happened;
  if (!("seat" in event)) return sentences[event.type];
  const seat = seatOf({ seats }, event.seat);
  const place = seatName(seat, language.value);
  if (event.type === "seat-taken" && isSeatsOwn(event.name, seat)) return sentences["seat-handed-out"](place);
  if ("name" in event) return sentences[event.type](event.name, place);
  if (event.type === "seat-freed") return sentences[event.left ? "seat-left" : event.type](place);
  return sentences[event.type](playerName(seat, language.value));
}
