import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { partsOf } from "../../../rules/reload-ctf/choice.ts";
import { engine } from "../../../rules/reload-ctf/engine.ts";
import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import { SEATS, SEATS_OF, teamOf } from "../../../rules/reload-ctf/seats.ts";
import { TEAMS } from "../../../rules/reload-ctf/teams.ts";
import type { Action, View } from "../../../rules/reload-ctf/types.ts";
import type { Logged } from "../../../wire/snapshot.ts";
import type { Frame, MatchClient } from "../../match/client.ts";
import { rehearse } from "./rehearsal.ts";
import { LESSONS, type Lesson, type Move, opening, SETUP } from "./script.ts";

const LEARNER = { seats: SEATS_OF.red, host: false };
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
  const state = signal(opening());
  const version = signal(0);
  const log = signal<Logged<LogEvent>[]>([{ type: "turn", turn: 1, seat: "red1", version: 0, time: 0 }]);
  const view = computed(() => engine.view(SETUP, state.value, LEARNER));
  const frames: Frame<View, LogEvent>[] = [{ version: 0, view: view.value, events: log.value }];
  const listeners = new Set<(frame: Frame<View, LogEvent>) => void>();

  const lesson = computed(() => STEPS[version.value]?.lesson);
  const wanted = computed(() => {
    const move = STEPS[version.value]?.move;
    return move && teamOf(move.seat) === "red" ? move : undefined;
  });

  function play(move: Move): void {
    const step = rehearse(state.value, move);
    const stamp = { version: version.value + 1, time: Date.now() };
    const events = step.events.map((event) => ({ ...(engine.tell(event, LEARNER) ?? event), ...stamp }));
    batch(() => {
      state.value = step.state;
      version.value = stamp.version;
      log.value = [...log.value, ...events];
    });
    const frame = { version: stamp.version, view: view.value, events };
    frames.push(frame);
    for (const listener of listeners) listener(frame);
  }

  const noPhotos = (): Promise<never> => Promise.reject(new Error("RELOAD has no photos."));
  const match: Course["match"] = {
    snapshot: computed(() => ({
      id: "tutorial",
      game: engine.id,
      title: SETUP.map.name,
      options: engine.publicOptions(SETUP),
      build: "",
      version: version.value,
      status: "playing",
      seating: "open",
      rematchBy: "anyone",
      sides: TEAMS.map((id) => ({ id })),
      seats: SEATS.map((seat, index) => ({
        seat,
        side: teamOf(seat),
        number: 1 + (index >> 1),
        name: null,
        bot: null,
      })),
      awaited: wanted.value ? [wanted.value.seat] : [],
      ranking: engine.ranking(SETUP, state.value),
      you: [...LEARNER.seats],
      follows: [],
      host: false,
      view: view.value,
      events: [],
      actions: wanted.value ? { [wanted.value.seat]: [wanted.value.action] } : {},
      commands: [],
      undoable: [],
      score: engine.score(SETUP, state.value),
      result: null,
      resigning: [],
      rematch: null,
      event: null,
      startsAt: null,
      briefing: null,
      expiresAt: Number.POSITIVE_INFINITY,
    })),
    log,
    onFrame(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    history: async (from) => frames.slice(from),
    async act(seat, action) {
      return partsOf(action).every((part) => {
        const move = wanted.value;
        const scripted = move?.seat === seat && sameAction(move.action, part);
        if (scripted) play(move);
        return scripted;
      });
    },
    command: async () => false,
    outbox: signal([]),
    link: signal("online"),
    presence: signal({}),
    now: Date.now,
    signal() {},
    onSignal: () => () => {},
    hosting: false,
    photo: noPhotos,
  };

  function proceed(): void {
    const left = STEPS.slice(version.value).filter((step) => step.lesson === lesson.value);
    for (const { move } of left) play(move);
  }

  for (const { move } of STEPS.slice(0, made)) play(move);
  return { match, lesson, wanted, proceed };
}
