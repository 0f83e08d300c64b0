import { playerName, seatName } from "../../common/names.ts";
import type { Typed } from "../../rules/game.ts";
import type { Seat, TableEvent } from "../../wire/snapshot.ts";
import { language } from "../shell/language.ts";
import { texts } from "./texts/index.ts";

const TYPES: TableEvent["type"][] = [
  "seat-taken",
  "seat-freed",
  "seat-lent",
  "seat-reclaimed",
  "match-started",
  "undone",
  "resign-offered",
  "resign-withdrawn",
  "rematch-made",
];

export const isTableEvent = (event: Typed): event is TableEvent => TYPES.some((type) => type === event.type);

/** A line for a game's log. */
export function tableSentence(event: TableEvent, seats: Seat[]): string {
  const sentences = texts().happened;
  if (!("seat" in event)) return sentences[event.type];
  const place = seatName(event.seat, language.value);
  if (event.type === "seat-taken") return sentences[event.type](event.name, place);
  const seat = seats.find(({ seat }) => seat === event.seat);
  return sentences[event.type](seat && event.type !== "seat-freed" ? playerName(seat, language.value) : place);
}
