import { playersOf, seatName, sideName } from "../../../common/names.ts";
import type { Side } from "../../../rules/game.ts";
import type { Channel, Message } from "../../../wire/chat.ts";
import { language } from "../../shell/language.ts";
import type { Talk } from "./talk.ts";
import { texts } from "./texts.ts";

export const teamName = ({ match }: Talk, side: Side | null): string =>
  (side && playersOf(match.snapshot.value, side, language.value)) || sideName(side, language.value);

/** A seat that the host handed out may be named in the host's language. */
export function senderOf({ name, from: side }: Message): string {
  if (name === null) return texts().organiser;
  return name === seatName({ side }, "en") || name === seatName({ side }, "pt") ? sideName(side, language.value) : name;
}

export const textOf = ({ kind, text = "" }: Partial<Pick<Message, "kind" | "text">>): string =>
  kind ? texts().kinds[kind] : text;

export function labelOf(talk: Talk, { to, side }: Channel): string {
  const own = talk.sides.value;
  if (to === "all") return texts().everyone;
  if (to === "team") return own.length === 1 && own[0] === side ? texts().team : sideName(side, language.value);
  return side && own.includes(side) ? texts().organiser : teamName(talk, side);
}
