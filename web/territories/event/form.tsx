import type { JSX } from "preact";
import type { Board } from "../../../rules/territories/board.ts";
import { BOARD_IDS, CATALOGUE } from "../../../rules/territories/boards/catalogue.ts";
import type { Judge } from "../../../rules/territories/types.ts";
import { DEFAULTS } from "../../../rules/territories/types.ts";
import { Ground } from "../../event/create/Ground.tsx";
import type { ChoiceProps, EventForm } from "../../listing.ts";
import { localised } from "../../shell/language.ts";
import { Segments } from "../../shell/Segments.tsx";
import { obstacle, toBoard } from "../organiser/draft.ts";
import { boards } from "../organiser/library/boards.ts";
import { BoardArt } from "../organiser/setup/BoardArt.tsx";
import { texts } from "./texts.ts";

interface Choices {
  /** A built-in board, or the id of one in the library. */
  board: string;
  minutes: string;
  judge: Judge;
}

/** The boards of this browser's library that can be played, by id. */
const ownBoards = (): Map<string, Board> =>
  new Map(boards.value.flatMap(({ id, draft }) => (obstacle(draft) ? [] : [[id, toBoard(draft, texts().ownBoard)]])));

function chosenId({ board }: Choices): string {
  // The first release had a single draft, which it called "own".
  const own = [...ownBoards().keys()].find((id) => id === board || board === "own");
  return own ?? BOARD_IDS.find((id) => id === board) ?? "sofa";
}

const USUAL_MINUTES: Record<string, number> = { lisbon: DEFAULTS.minutes, party: 30, sofa: 15 };
const WEEK_IN_MINUTES = 7 * 24 * 60;

function Fields({ chosen, adjust }: ChoiceProps<Choices>): JSX.Element {
  const t = texts();
  const id = chosenId(chosen);
  const named = [...BOARD_IDS.map((each) => [each, CATALOGUE[each]] as const), ...ownBoards()];
  const choices = named.map(([each, { name }]): [string, string] => [each, localised(name)]);
  return (
    <>
      <Ground
        label={t.board}
        choices={choices}
        chosen={id}
        onPick={(board) => adjust({ board, minutes: `${USUAL_MINUTES[board] ?? 60}` })}
        picture={<BoardArt board={BOARD_IDS.find((each) => each === id) ?? "own"} />}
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
    const id = chosenId(chosen);
    const board = ownBoards().get(id) ?? id;
    return { board, minutes: Number(chosen.minutes), judge: board === "sofa" ? "honour" : chosen.judge };
  },
} satisfies EventForm<Choices>;
