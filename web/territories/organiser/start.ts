import type { Board } from "../../../rules/territories/board.ts";
import type { BoardId } from "../../../rules/territories/boards/catalogue.ts";
import { toast } from "../../shell/Toasts.tsx";
import { draft, replaceDraft } from "./draft.ts";
import { texts } from "./texts/index.ts";

/** Makes a board the draft. The built-in ones hold every answer, so they are downloaded only here. */
export async function startFrom(from: BoardId | Board): Promise<void> {
  const board =
    typeof from === "string" ? (await import("../../../rules/territories/boards/index.ts")).BOARDS[from] : from;
  if (draft.value.territories.length > 0) toast(texts().editor.replaced);
  replaceDraft(board);
}
