import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { View } from "../../../rules/reload-ctf/types.ts";
import type { Lesson } from "./script.ts";

/** The `data-spot` of the thing on the table that a lesson is about. A run is shown by where it ends. */
export function spotOf({ moves, about }: Lesson, view: View): string | undefined {
  const move = moves.at(-1);
  if (!move || teamOf(move.seat) === "blue") return about;
  const { seat, action } = move;
  switch (action.type) {
    case "end-turn":
      return action.type;
    case "respawn":
      return `hex:${action.at}`;
    case "run":
      return `hex:${action.to}`;
    case "keep":
      return `card:${action.cards[0]}`;
    case "equip":
      return `card:${action.card}`;
    default:
      return `hex:${view.characters["target" in action ? action.target : seat].at}`;
  }
}
