import type { Board } from "../../../rules/territories/board.ts";
import type { BoardId } from "../../../rules/territories/boards/catalogue.ts";
import { patiently } from "../../shell/problems.ts";
import { draftOf } from "./draft.ts";
import { lookAt } from "./library/editing.ts";

/** Opens a copy of a board in the editor. The built-in ones hold every answer, so they are downloaded only here. */
export async function startFrom(from: BoardId | Board): Promise<void> {
  const builtIn = (): Promise<{ BOARDS: Record<BoardId, Board> }> =>
    import("../../../rules/territories/boards/index.ts");
  lookAt(draftOf(typeof from === "string" ? (await patiently(builtIn)).BOARDS[from] : from));
}
