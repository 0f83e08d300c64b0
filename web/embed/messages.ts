import type { Result, Team } from "../../rules/game.ts";

/** What every DOM event of `<bandeira-match>` carries. All of it is what any spectator sees. */
export interface News {
  match: string;
  game: string;
  score: Record<Team, number> | null;
  result: Result | null;
}

/** What a frame tells the page around it. Nothing travels the other way. */
export type Message =
  /** `null` asks for a table's height: as much of the screen as suits, whatever is drawn in it. */
  | { bandeira: "height"; height: number | null }
  | { bandeira: "start" | "score" | "result"; detail: News };
