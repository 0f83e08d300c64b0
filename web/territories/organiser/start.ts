import type { Board } from "../../../rules/territories/board.ts";
import type { BoardId } from "../../../rules/territories/boards/catalogue.ts";
import { patiently } from "../../shell/problems.ts";
import { toast } from "../../shell/Toasts.tsx";
import { draft, replaceDraft } from "./draft.ts";
import { texts } from "./texts.ts";

/** Makes a board the draft. The built-in ones hold every answer, so they are downloaded only here. */
export async function startFrom(from: BoardId | Board): Promise<void> {
  const builtIn = (): Promise<{ BOARDS: Record<BoardId, Board> }> =>
    import("../../../rules/territories/boards/index.ts");
  const board = typeof from === "string" ? (await patiently(builtIn)).BOARDS[from] : from;
  if (draft.value.territories.length > 0) toast(texts().editor.replaced);
  replaceDraft(board);
}
