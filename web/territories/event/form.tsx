import type { JSX } from "preact";
import type { Board } from "../../../rules/territories/board.ts";
import { BOARD_IDS, type BoardId, CATALOGUE } from "../../../rules/territories/boards/catalogue.ts";
import type { Judge } from "../../../rules/territories/types.ts";
import { DEFAULTS } from "../../../rules/territories/types.ts";
import { Ground } from "../../event/create/Ground.tsx";
import type { ChoiceProps, EventForm } from "../../listing.ts";
import { localised } from "../../shell/language.ts";
import { Segments } from "../../shell/Segments.tsx";
import { draft, obstacle, toBoard } from "../organiser/draft.ts";
import { BoardArt } from "../organiser/setup/BoardArt.tsx";
import { texts } from "./texts.ts";

interface Choices {
  board: BoardId | "own";
  minutes: string;
  judge: Judge;
}

/** What this browser's board editor holds, if it can be played. */
function ownBoard(): Board | undefined {
  const board = toBoard(draft.value, texts().ownBoard);
  return obstacle(board) ? undefined : board;
}

const chosenBoard = ({ board }: Choices): BoardId | Board => (board === "own" ? (ownBoard() ?? "sofa") : board);

const USUAL_MINUTES: Record<Choices["board"], number> = { lisbon: DEFAULTS.minutes, party: 30, sofa: 15, own: 60 };
const WEEK_IN_MINUTES = 7 * 24 * 60;

function Fields({ chosen, adjust }: ChoiceProps<Choices>): JSX.Element {
  const t = texts();
  const board = chosenBoard(chosen);
  const id = typeof board === "string" ? board : "own";
  const own = ownBoard();
  const choices = BOARD_IDS.map((each): [Choices["board"], string] => [each, localised(CATALOGUE[each].name)]);
  if (own) choices.push(["own", localised(own.name)]);
  return (
    <>
      <Ground
        label={t.board}
        choices={choices}
        chosen={id}
        onPick={(board) => adjust({ board, minutes: `${USUAL_MINUTES[board]}` })}
        picture={<BoardArt board={id} />}
        light
      >
        {t.sameBoard} <a href="/territories/editor">{t.writeBoard}</a>
      </Ground>
      <label class="field">
        {t.minutes}
        <input
          type="number"
          required
          min={1}
          max={WEEK_IN_MINUTES}
          value={chosen.minutes}
          onInput={({ currentTarget }) => adjust({ minutes: currentTarget.value })}
        />
      </label>
      {id !== "sofa" && (
        <Segments legend={t.judge} labels={t.judges} chosen={chosen.judge} onPick={(judge) => adjust({ judge })} />
      )}
    </>
  );
}

export default {
  first: { board: "sofa", minutes: "15", judge: "honour" },
  Fields,
  options(chosen) {
    const board = chosenBoard(chosen);
    return { board, minutes: Number(chosen.minutes), judge: board === "sofa" ? "honour" : chosen.judge };
  },
} satisfies EventForm<Choices>;
