import { signal } from "@preact/signals";
import type { Text } from "../../../../rules/game.ts";
import type { Board } from "../../../../rules/territories/board.ts";
import { BOARD_SIZES, type BoardId, CATALOGUE } from "../../../../rules/territories/boards/catalogue.ts";
import { type Pace, paceOf } from "../../../../rules/territories/estimate.ts";
import { DEFAULTS } from "../../../../rules/territories/types.ts";
import { patiently, showProblem } from "../../../shell/problems.ts";
import { BLANK, hasPin, obstacle, toBoard } from "../draft.ts";
import { setupOf } from "../hosted.ts";
import { boardOf, boards, type KeptBoard } from "../library/boards.ts";
import { texts } from "../texts.ts";
import { type BoardTraits, fieldsOf } from "./form.ts";
import { lobby } from "./lobby.ts";
import { adjust, plan } from "./plan.ts";

/** What the form needs to know of the chosen board. */
export interface Choice extends BoardTraits {
  /** As `options.board` takes it. */
  option: BoardId | Board;
  name: Text;
  note?: Text;
  /** In territories. */
  size: number;
  pace: Pace;
  isReady: boolean;
  /** Territories that a map of the others would miss. */
  unpinned: number;
}

export const BUILT_IN: Record<BoardId, BoardTraits & Pick<Choice, "pace">> = {
  lisbon: { pace: "walk", minutes: DEFAULTS.minutes, isMapped: true, isTyped: false },
  party: { pace: "room", minutes: 30, isMapped: false, isTyped: false },
  sofa: { pace: "puzzle", minutes: 15, isMapped: false, isTyped: true },
};

export const UNKNOWN_BOARD: BoardTraits = { minutes: DEFAULTS.minutes, isMapped: false, isTyped: false };

const earlierBoard = signal<{ id: string; board: Board } | null>(null);

/** With `withOptions`, the form also takes the length and the rules that match was played with. */
export async function loadEarlier(id: string, withOptions: boolean): Promise<void> {
  adjust({ board: "earlier", earlier: id });
  try {
    const { board, ...options } = await patiently(() => setupOf(id));
    // The wait may have been long, and the organiser may have picked another board in it.
    if (plan.value.board !== "earlier" || plan.value.earlier !== id) return;
    earlierBoard.value = { id, board };
    // A rehearsal's clocks were shortened for its bots.
    if (withOptions && !lobby.value && options.botSpeed === 1) adjust(fieldsOf(options));
  } catch (problem) {
    showProblem(problem);
    adjust({ board: lobby.value ? "current" : "lisbon", earlier: undefined });
  }
}

export function ofBoard(board: Board, isReady = true): Choice {
  const { name, note, territories } = board;
  const pinned = territories.filter(hasPin).length;
  return {
    option: board,
    name,
    note,
    size: territories.length,
    pace: paceOf(territories),
    minutes: pinned > 0 ? DEFAULTS.minutes : 30,
    isMapped: pinned > 0,
    isTyped: territories.every(({ answers }) => answers?.length),
    isReady,
    unpinned: pinned > 0 ? territories.length - pinned : 0,
  };
}

export const ownBoard = (): KeptBoard | undefined => boardOf(plan.value.own) ?? boards.value[0];

/** Null while an earlier match's board is on its way. */
export function chosenBoard(): Choice | null {
  const { board, earlier } = plan.value;
  if (board === "own") {
    const draft = ownBoard()?.draft ?? BLANK;
    return ofBoard(toBoard(draft, texts().untitled), obstacle(draft) === null);
  }
  if (board === "current") return lobby.value && ofBoard(lobby.value.setup.board);
  if (board !== "earlier")
    return {
      option: board,
      ...CATALOGUE[board],
      ...BUILT_IN[board],
      size: BOARD_SIZES[board],
      isReady: true,
      unpinned: 0,
    };
  return earlierBoard.value && earlierBoard.value.id === earlier ? ofBoard(earlierBoard.value.board) : null;
}
