import type { Hint } from "../../../rules/reload-ctf/coach/hint.ts";
import type { FightEvent, LogEvent } from "../../../rules/reload-ctf/events.ts";
import type { Action, CardId, Hex, Seat, View } from "../../../rules/reload-ctf/types.ts";
import type { MatchClient } from "../../match/client.ts";

export type Match = MatchClient<View, Action, LogEvent>;

export type LoggedFight = FightEvent & { version: number };

export const ROWS = ["run", "loot", "activate", "build", "heal", "close"] as const;
export type Row = (typeof ROWS)[number];

/** The thing that the panel is about. */
export type Focus =
  /** `card` is set when the hex was touched to aim that card. */
  | { kind: "hex"; at: Hex; card?: CardId }
  | { kind: "row"; row: Row }
  | { kind: "card"; card: CardId }
  | { kind: "walls"; edges: Hex[] }
  /** `action` is the hint's first step. */
  | { kind: "hint"; action: Action; hint: Hint }
  | { kind: "trap" | "gear" | "end" | "dice" };

/** One button of the panel. It plays its actions in order, or else asks for more details. */
export interface Choice {
  actions: Action[];
  next?: Focus;
}

/** The seat that this browser is to play, and what the server lets it do. */
export interface Turn {
  view: View;
  seat: Seat;
  actions: Action[];
}

export type Routes = Map<Hex, Action[]>;
