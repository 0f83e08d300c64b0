import type { News } from "../../common/Scoreboard.tsx";

/** What a frame tells the page around it. Nothing travels the other way. */
export type Message =
  /** `null` asks for a table's height: as much of the screen as suits, whatever is drawn in it. */
  { bandeira: "height"; height: number | null } | { bandeira: "start" | "score" | "result"; detail: News };
