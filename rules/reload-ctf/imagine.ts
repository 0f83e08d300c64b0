import { copyCharacter, tableWith } from "./copy.ts";
import { contextOf, type SeatContext } from "./play.ts";
import { bySeat } from "./seats.ts";
import type { CardId, Seat, Setup, Trap, View } from "./types.ts";

/**
 * A scene that the rules can run on, made from a view. Unseen signs are rock. An unseen card in a backpack is
 * `standIn`, or else is left out.
 */
export function imagine(view: View, seat: Seat, standIn?: CardId): SeatContext {
  const { map, secondCapture, superstar, fameValues: fame, clock, hints } = view;
  const setup: Setup = { map, characters: "draft", secondCapture, superstar, fame, clock, hints };
  const characters = bySeat((other) => {
    const seen = view.characters[other];
    const { offer } = seen;
    const backpack = seen.backpack ?? (standIn ? Array<CardId>(seen.backpackSize).fill(standIn) : []);
    return copyCharacter(seen, backpack, offer && { cards: offer.cards ?? [], keep: offer.keep });
  });
  const traps = view.traps.map(
    ({ at, owner, sign, injuries }): Trap => ({ at, owner, sign: sign ?? "rock", injuries }),
  );
  return contextOf(setup, tableWith(view, characters, traps), seat);
}
