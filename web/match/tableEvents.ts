import { playerName, seatName } from "../../common/names.ts";
import type { Seat, TableEvent } from "../../wire/snapshot.ts";
import { language } from "../shell/language.ts";
import { texts } from "./texts/index.ts";

export { isTableEvent } from "../../wire/snapshot.ts";

/** A line for a game's log. */
export function tableSentence(event: TableEvent, seats: Seat[]): string {
  const sentences = texts().happened;
  if (!("seat" in event)) return sentences[event.type];
  const place = seatName(event.seat, language.value);
  if (event.type === "seat-taken") return sentences[event.type](event.name, place);
  const seat = seats.find(({ seat }) => seat === event.seat);
  return sentences[event.type](seat && event.type !== "seat-freed" ? playerName(seat, language.value) : place);
}
