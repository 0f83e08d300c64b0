import { seatOf } from "../../../../common/names.ts";
import type { Snapshot } from "../../../../wire/snapshot.ts";
import { changeOptions, changesBetween, post, readSnapshot } from "../../../editing/edited.ts";
import { language } from "../../../shell/language.ts";
import { newToken } from "../../../shell/matches.ts";
import { ignoring } from "../../../shell/problems.ts";
import { type Choice, ofBoard } from "./choice.ts";
import { namesOf, optionsOf, type Plan } from "./form.ts";
import type { Lobby } from "./lobby.ts";

type Seats = Snapshot["seats"];

/** Those who hold a seat that the form has no place for. */
export async function unseatedBy(filled: Plan, choice: Choice): Promise<Seats> {
  const kept = namesOf(filled, optionsOf(filled, choice), language.peek());
  return (await readSnapshot()).seats.filter(({ seat, name }) => name !== null && !(seat in kept));
}

/** Gives each seat whose name was changed that name, and a new seat its private link. */
async function nameSeats(names: Record<string, string>): Promise<void> {
  const snapshot = await readSnapshot();
  for (const [seat, name] of Object.entries(names)) {
    const { side, name: held } = seatOf(snapshot, seat);
    if (held !== null) await post("commands", { id: newToken(), type: "rename", seat, name });
    else if (snapshot.seating === "invite" || !side) await post("seats", { seats: [seat], name });
  }
}

/** Safe to repeat. Refused with `seat-in-use`, and nothing changed, if it would unseat anyone but those `leaving`. */
export async function save({ setup, first }: Lobby, filled: Plan, choice: Choice, leaving: Seats): Promise<void> {
  const [before, after] = [optionsOf(first, ofBoard(setup.board)), optionsOf(filled, choice)];
  const changes = changesBetween({ ...before, board: setup.board }, { ...after, board: choice.option });
  if (leaving.length > 0) {
    // Any other refusal, such as a start in the meantime, must come before a link is revoked.
    await changeOptions(changes).catch(ignoring("seat-in-use"));
    for (const { seat } of (await unseatedBy(filled, choice)).filter((one) =>
      leaving.some(({ seat }) => seat === one.seat),
    ))
      await post("commands", { id: newToken(), type: "free-seat", seat });
  }
  await changeOptions(changes);
  await nameSeats(changesBetween(namesOf(first, before, language.peek()), namesOf(filled, after, language.peek())));
}
