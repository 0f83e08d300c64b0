import { signal } from "@preact/signals";
import type { Text } from "../../../../rules/game.ts";
import type { Board } from "../../../../rules/territories/board.ts";
import { type BoardId, CATALOGUE } from "../../../../rules/territories/boards/catalogue.ts";
import { DEFAULTS } from "../../../../rules/territories/types.ts";
import { patiently, showProblem } from "../../../shell/problems.ts";
import { draft, hasPin, obstacle, toBoard } from "../draft.ts";
import { setupOf } from "../hosted.ts";
import { texts } from "../texts.ts";
import { adjust, plan, USUAL_METRES } from "./plan.ts";

/** What the form needs to know of the chosen board. */
export interface Choice {
  /** As `options.board` takes it. */
  option: BoardId | Board;
  name: Text;
  note?: Text;
  minutes: number;
  isMapped: boolean;
  isTyped: boolean;
  isReady: boolean;
  /** Territories that a map of the others would miss. */
  unpinned: number;
}

const BUILT_IN: Record<BoardId, Pick<Choice, "minutes" | "isMapped" | "isTyped">> = {
  lisbon: { minutes: DEFAULTS.minutes, isMapped: true, isTyped: false },
  party: { minutes: 30, isMapped: false, isTyped: false },
  sofa: { minutes: 15, isMapped: false, isTyped: true },
};

const earlierBoard = signal<{ id: string; board: Board } | null>(null);

/** With `withOptions`, the form also takes the length and the rules that match was played with. */
export async function loadEarlier(id: string, withOptions: boolean): Promise<void> {
  adjust({ board: "earlier", earlier: id });
  try {
    const { board, ...options } = await patiently(() => setupOf(id));
    // The wait may have been long, and the organiser may have picked another board in it.
    if (plan.value.board !== "earlier" || plan.value.earlier !== id) return;
    earlierBoard.value = { id, board };
    if (withOptions)
      adjust({ ...options, arrival: options.arrivalMetres > 0, arrivalMetres: options.arrivalMetres || USUAL_METRES });
  } catch (problem) {
    showProblem(problem);
    adjust({ board: "lisbon", earlier: undefined });
  }
}

function ofBoard(board: Board): Choice {
  const { name, note, territories } = board;
  const pinned = territories.filter(hasPin).length;
  return {
    option: board,
    name,
    note,
    minutes: pinned > 0 ? DEFAULTS.minutes : 30,
    isMapped: pinned > 0,
    isTyped: territories.every(({ answers }) => answers?.length),
    isReady: obstacle(board) === null,
    unpinned: pinned > 0 ? territories.length - pinned : 0,
  };
}

/** Null while an earlier match's board is on its way. */
export function chosenBoard(): Choice | null {
  const { board, earlier } = plan.value;
  if (board === "own") return ofBoard(toBoard(draft.value, texts().untitled));
  if (board !== "earlier")
    return { option: board, ...CATALOGUE[board], ...BUILT_IN[board], isReady: true, unpinned: 0 };
  return earlierBoard.value && earlierBoard.value.id === earlier ? ofBoard(earlierBoard.value.board) : null;
}
