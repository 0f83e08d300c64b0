import "../organiser/organiser.css";
import type { JSX } from "preact";
import type { Board } from "../../../rules/territories/board.ts";
import { BOARD_IDS, type BoardId, CATALOGUE } from "../../../rules/territories/boards/catalogue.ts";
import type { Judge, Options } from "../../../rules/territories/types.ts";
import { Ground } from "../../event/create/Ground.tsx";
import type { ChoiceProps, EventForm } from "../../listing.ts";
import { localised } from "../../shell/language.ts";
import { obstacle, toBoard } from "../organiser/draft.ts";
import { boards } from "../organiser/library/boards.ts";
import { BoardArt } from "../organiser/setup/BoardArt.tsx";
import { BUILT_IN, ofBoard } from "../organiser/setup/choice.ts";
import { type BoardTraits, fieldsOf, optionsOf, type Plan, planFrom } from "../organiser/setup/form.ts";
import { Settings } from "../organiser/setup/Settings.tsx";
import { texts } from "./texts.ts";

interface Choices {
  /** A built-in board, or the id of one in the library. */
  board: string;
  /** The board of the event that is being changed. */
  current?: Board;
  rules?: Partial<Plan>;
  /** The first release offered only these two. */
  minutes?: string;
  judge?: Judge;
}

/** The boards that can be played besides the built-in ones, by id. */
function ownBoards({ current }: Choices): Map<string, Board> {
  const kept = boards.value.flatMap(({ id, draft }) =>
    obstacle(draft) ? [] : [[id, toBoard(draft, texts().ownBoard)] as const],
  );
  return new Map([...(current ? [["current", current] as const] : []), ...kept]);
}

function chosenId(chosen: Choices): string {
  // The first release had a single draft, which it called "own".
  const own = [...ownBoards(chosen).keys()].find((id) => id === chosen.board || chosen.board === "own");
  return own ?? BOARD_IDS.find((id) => id === chosen.board) ?? "sofa";
}

function read(chosen: Choices): { board: Board | string; traits: BoardTraits; plan: Plan; options: Options } {
  const id = chosenId(chosen);
  const own = ownBoards(chosen).get(id);
  const traits = own ? ofBoard(own) : BUILT_IN[id as BoardId];
  const plan = planFrom({
    minutes: Number(chosen.minutes) || undefined,
    judge: chosen.judge ?? "honour",
    ...chosen.rules,
    teams: 2,
  });
  return { board: own ?? id, traits, plan, options: optionsOf(plan, traits) };
}

function Fields({ chosen, adjust }: ChoiceProps<Choices>): JSX.Element {
  const t = texts();
  const id = chosenId(chosen);
  const { traits, plan, options } = read(chosen);
  const named = [...BOARD_IDS.map((each) => [each, CATALOGUE[each]] as const), ...ownBoards(chosen)];
  const choices = named.map(([each, { name }]): [string, string] => [
    each,
    each === "current" ? t.asItIs(localised(name)) : localised(name),
  ]);
  return (
    <>
      <Ground
        label={t.board}
        choices={choices}
        chosen={id}
        onPick={(board) => adjust({ board, minutes: "", rules: { ...chosen.rules, minutes: undefined } })}
        picture={<BoardArt board={BOARD_IDS.find((each) => each === id) ?? "own"} />}
        light
      >
        {t.sameBoard} <a href="/territories/editor">{t.writeBoard}</a>
      </Ground>
      <div class="or-settings ev-rules">
        <Settings
          plan={plan}
          adjust={(change) => adjust({ rules: { ...chosen.rules, ...change } })}
          board={traits}
          options={options}
        />
      </div>
    </>
  );
}

export default {
  first: { board: "sofa" },
  Fields,
  options(chosen) {
    const { board, options } = read(chosen);
    return { ...options, board };
  },
  from: ({ board, ...options }: Options & { board: Board }) => ({
    board: "current",
    current: board,
    rules: fieldsOf(options),
  }),
} satisfies EventForm<Choices>;
