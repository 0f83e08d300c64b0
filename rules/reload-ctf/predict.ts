import { type Predict, playImagined } from "../prediction.ts";
import { engine } from "./engine.ts";
import type { LogEvent } from "./events.ts";
import { imagine } from "./imagine.ts";
import { isSeat, SEATS } from "./seats.ts";
import type { Action, View } from "./types.ts";

/** These show what a view hides: a trap's sign, a backpack, the rivals' characters, or what is left in a deck. */
const DISCLOSURES: LogEvent["type"][] = ["trap-sprung", "reload", "lineup", "draw"];

export const predict: Predict<View, Action, LogEvent> = (view, attempt) => {
  const { seat } = attempt;
  // A bot is already playing for a seat that ran out of time.
  if (!isSeat(seat) || view.overdue.includes(seat)) return null;
  const { setup, state, me } = imagine(view, seat);
  const unseen = SEATS.filter((other) => view.characters[other].backpack === null);
  if (view.phase === "set-up") {
    for (const other of unseen) if (view.waiting.includes(other)) state.characters[other].candidates = [];
  }
  const characters = me.id || me.candidates ? "draft" : "none";
  const next = playImagined(engine, { setup: { ...setup, characters }, state }, attempt);
  if (!next || next.events.some(({ type }) => DISCLOSURES.includes(type))) return null;
  for (const other of unseen) next.view.characters[other].backpackSize = view.characters[other].backpackSize;
  return next;
};
