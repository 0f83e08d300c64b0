import { computed, type ReadonlySignal } from "@preact/signals";
import { partsOf } from "../../../rules/reload-ctf/choice.ts";
import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import { SEATS_OF, teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Action, View } from "../../../rules/reload-ctf/types.ts";
import type { MatchClient } from "../../match/client.ts";
import { localMatch } from "../local/match.ts";
import { rehearse } from "./rehearsal.ts";
import { LESSONS, type Lesson, type Move, opening, SETUP } from "./script.ts";

const STEPS = LESSONS.flatMap((lesson) => lesson.moves.map((move) => ({ lesson, move })));

/** One run through the tutorial: a match that lives in the page and accepts only the script's next move. */
export interface Course {
  match: MatchClient<View, Action, LogEvent>;
  /** Undefined once the flag is captured. */
  lesson: ReadonlySignal<Lesson | undefined>;
  /** The move that the learner is to make, unless the lesson is one to read. */
  wanted: ReadonlySignal<Move | undefined>;
  /** Plays what is left of the lesson, whether the moves are the rivals' or the learner's own. */
  proceed(): void;
}

const sameAction = (wanted: Action, posted: Action): boolean =>
  JSON.stringify({ ...wanted, ...posted }) === JSON.stringify(wanted);

/** Starts with so many of the script's moves already made. */
export function startCourse(made = 0): Course {
  const local = localMatch({
    id: "tutorial",
    setup: SETUP,
    opening: opening(),
    you: SEATS_OF.red,
    offer: () =>
      wanted.value ? { awaited: [wanted.value.seat], actions: { [wanted.value.seat]: [wanted.value.action] } } : {},
  });
  const { state, version } = local;

  const lesson = computed(() => STEPS[version.value]?.lesson);
  const wanted = computed((): Move | undefined => {
    const move = STEPS[version.value]?.move;
    return move && teamOf(move.seat) === "red" ? move : undefined;
  });

  const play = (move: Move): void => local.advance(rehearse(state.value, move));

  const match: Course["match"] = {
    ...local.match,
    async act(seat, action) {
      return partsOf(action).every((part) => {
        const move = wanted.value;
        const scripted = move?.seat === seat && sameAction(move.action, part);
        if (scripted) play(move);
        return scripted;
      });
    },
  };

  function proceed(): void {
    const left = STEPS.slice(version.value).filter((step) => step.lesson === lesson.value);
    for (const { move } of left) play(move);
  }

  for (const { move } of STEPS.slice(0, made)) play(move);
  return { match, lesson, wanted, proceed };
}
