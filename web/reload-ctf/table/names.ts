import { playerName, seatName, seatOf } from "../../../common/names.ts";
import { CHARACTERS } from "../../../rules/reload-ctf/characters.ts";
import type { Seat, View } from "../../../rules/reload-ctf/types.ts";
import type { Seat as Sitter } from "../../../wire/snapshot.ts";
import { language } from "../../shell/language.ts";

/** The person or bot in a seat. */
export function playerIn(seats: Sitter[], seat: Seat): string {
  return playerName(seatOf({ seats }, seat), language.value);
}

/** The piece on the island: its character, or else the person who plays only this seat, or else the seat. */
export function pieceName(view: View, seats: Sitter[], seat: Seat): string {
  const { id } = view.characters[seat];
  if (id) return CHARACTERS[id].name;
  const { name, ...label } = seatOf({ seats }, seat);
  return name && seats.filter((one) => one.name === name).length === 1 ? name : seatName(label, language.value);
}
