import { type Scene, sceneOf } from "./play.ts";
import { bySeat } from "./seats.ts";
import type { Character, CharacterView, Seat, Setup, State, View } from "./types.ts";
import { tableOf } from "./view.ts";

const imagineCharacter = (seen: CharacterView): Character => ({
  id: seen.id,
  at: seen.at,
  injuries: seen.injuries,
  pool: seen.pool,
  line: seen.line,
  assigned: seen.assigned,
  used: seen.used,
  equipped: seen.equipped,
  backpack: seen.backpack ?? [],
  beacons: seen.beacons,
  adjusting: seen.adjusting,
  stunned: seen.stunned,
  fought: seen.fought,
  reloaded: seen.reloaded,
  candidates: seen.candidates,
  offer: seen.offer && { cards: seen.offer.cards ?? [], keep: seen.offer.keep },
});

/** A scene that the rules can run on, made from a view: unseen backpacks are empty, and unseen signs are rock. */
export function imagine(view: View, seat: Seat): Scene {
  const { map, secondCapture, superstar, fameValues: fame, clock } = view;
  const setup: Setup = { map, characters: "draft", secondCapture, superstar, fame, clock };
  const state: State = Object.assign(tableOf(view), {
    characters: bySeat((other) => imagineCharacter(view.characters[other])),
    traps: view.traps.map((trap) => ({ ...trap, sign: trap.sign ?? "rock" })),
    timeLeft: null,
  });
  return sceneOf(setup, state, seat);
}
