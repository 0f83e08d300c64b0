import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Step } from "../../../rules/game.ts";
import { engine } from "../../../rules/reload-ctf/engine.ts";
import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import { SEATS, teamOf } from "../../../rules/reload-ctf/seats.ts";
import { TEAMS } from "../../../rules/reload-ctf/teams.ts";
import type { Action, Seat, Setup, State, View } from "../../../rules/reload-ctf/types.ts";
import type { Logged } from "../../../wire/snapshot.ts";
import type { Frame, MatchClient } from "../../match/client.ts";

type Client = MatchClient<View, Action, LogEvent>;

interface Terms {
  id: string;
  setup: Setup;
  opening: State;
  you: readonly Seat[];
  /** What its owner has to add to each snapshot, such as the actions on offer. It may read signals. */
  offer(): Partial<Client["snapshot"]["value"]>;
}

/** A match that lives in the page. Its owner adds `act`, and decides what happens in it. */
export interface LocalMatch {
  match: Omit<Client, "act">;
  state: ReadonlySignal<State>;
  version: ReadonlySignal<number>;
  /** Makes a step of the rules the next version. With `after`, the log first forgets what followed that version. */
  advance(step: Pick<Step<State, LogEvent>, "state" | "events">, after?: number): void;
}

export function localMatch({ id, setup, opening, you, offer }: Terms): LocalMatch {
  const viewer = { seats: you, host: false };
  const state = signal(opening);
  const version = signal(0);
  const log = signal<Logged<LogEvent>[]>([
    { type: "turn", turn: opening.turn, seat: opening.active ?? "red1", version: 0, time: 0 },
  ]);
  const view = computed(() => engine.view(setup, state.value, viewer));
  const frames: Frame<View, LogEvent>[] = [{ version: 0, view: view.value, events: log.value }];
  const listeners = new Set<(frame: Frame<View, LogEvent>) => void>();

  const advance: LocalMatch["advance"] = (step, after = version.value) => {
    const stamp = { version: version.value + 1, time: Date.now() };
    const events = step.events.map((event) => ({ ...(engine.tell(event, viewer) ?? event), ...stamp }));
    batch(() => {
      state.value = step.state;
      version.value = stamp.version;
      log.value = [...log.value.filter((event) => event.version <= after), ...events];
    });
    const frame = { version: stamp.version, view: view.value, events };
    frames.push(frame);
    for (const listener of listeners) listener(frame);
  };

  const match: LocalMatch["match"] = {
    snapshot: computed(() => ({
      id,
      game: engine.id,
      title: setup.map.name,
      options: engine.publicOptions(setup),
      build: "",
      version: version.value,
      status: "playing",
      seating: "open",
      rematchBy: "anyone",
      sides: TEAMS.map((side) => ({ id: side })),
      seats: SEATS.map((seat, index) => ({
        seat,
        side: teamOf(seat),
        number: 1 + (index >> 1),
        name: null,
        bot: null,
      })),
      awaited: [],
      ranking: engine.ranking(setup, state.value),
      you: [...you],
      follows: [],
      host: false,
      view: view.value,
      events: [],
      actions: {},
      commands: [],
      undoable: [],
      score: engine.score(setup, state.value),
      result: null,
      resigning: [],
      rematch: null,
      event: null,
      startsAt: null,
      briefing: null,
      expiresAt: Number.POSITIVE_INFINITY,
      ...offer(),
    })),
    log,
    onFrame(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    history: async (from) => frames.slice(from),
    command: async () => false,
    outbox: signal([]),
    link: signal("online"),
    presence: signal({}),
    now: Date.now,
    signal() {},
    onSignal: () => () => {},
    hosting: false,
    photo: () => Promise.reject(new Error("RELOAD has no photos.")),
  };
  return { match, state, version, advance };
}
