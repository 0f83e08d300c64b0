import { copyCharacter, tableWith } from "./copy.ts";
import { contextOf, type SeatContext } from "./play.ts";
import { bySeat } from "./seats.ts";
import type { Seat, Setup, Trap, View } from "./types.ts";

/** A scene that the rules can run on, made from a view: unseen backpacks are empty, and unseen signs are rock. */
export function imagine(view: View, seat: Seat): SeatContext {
  const { map, secondCapture, superstar, fameValues: fame, clock, hints } = view;
  const setup: Setup = { map, characters: "draft", secondCapture, superstar, fame, clock, hints };
  const characters = bySeat((other) => {
    const seen = view.characters[other];
    const { backpack, offer } = seen;
    return copyCharacter(seen, backpack ?? [], offer && { cards: offer.cards ?? [], keep: offer.keep });
  });
  const traps = view.traps.map(
    ({ at, owner, sign, injuries }): Trap => ({ at, owner, sign: sign ?? "rock", injuries }),
  );
  return contextOf(setup, tableWith(view, characters, traps), seat);
}
