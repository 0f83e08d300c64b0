import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { playerName, seatName } from "../../../common/names.ts";
import { CHARACTERS } from "../../../rules/reload-ctf/characters.ts";
import { SEATS } from "../../../rules/reload-ctf/seats.ts";
import type { Action, FightEvent, Hex, Seat, View } from "../../../rules/reload-ctf/types.ts";
import { language } from "../../shell/language.ts";
import { withTexts } from "../../shell/lazy.tsx";
import { showProblem } from "../../shell/problems.ts";
import { createPlayback, type Playback } from "./playback.ts";
import { stepsOf, toward } from "./steps.ts";
import type { Focus, Match, Routes, Turn } from "./types.ts";

/** Routes, previews, odds and reasons need the rules, which are fetched when the player first touches anything. */
export const adviser = signal<typeof import("./advice/index.ts") | null>(null);

export async function callAdviser(): Promise<void> {
  try {
    adviser.value = await withTexts(import("./advice/index.ts"));
  } catch (problem) {
    showProblem(problem);
  }
}

export type Sheet = Seat | "fame" | "log" | FightEvent;

/** What every part of the table reads, and what it can do. */
export interface Controls {
  match: Match;
  playback: Playback;
  view: ReadonlySignal<View>;
  /** Null unless the screen has caught up and this browser may act. */
  turn: ReadonlySignal<Turn | null>;
  /** Whose character board is laid out. */
  featured: ReadonlySignal<Seat>;
  routes: ReadonlySignal<Routes>;
  focus: Signal<Focus | null>;
  /** What the mouse is over, which is previewed while nothing has the focus. */
  hover: Signal<Focus | null>;
  /** The spot that a coach is pointing at. */
  point: Signal<string | undefined>;
  sheet: Signal<Sheet | null>;
  turned: Signal<boolean>;
  /** The hex that the keyboard is on. */
  cursor: Signal<Hex | null>;
  playerOf(seat: Seat): string;
  nameOf(seat: Seat): string;
  open(focus: Focus | null): void;
  /** Gives the keyboard back to the island. */
  focusIsland(): void;
  /** Closes the panel, unless it is to `stay`. */
  commit(actions: Action[], stay?: boolean): Promise<void>;
}

const spelled = (action: Action): string => JSON.stringify(Object.entries(action).sort());

export const sameAction = (one: Action, other: Action): boolean => spelled(one) === spelled(other);

export function createControls(match: Match): Controls {
  const playback = createPlayback(match);
  const view = computed(() => playback.shown.value.view);
  const sending = signal(false);
  const focus = signal<Focus | null>(null);
  const hover = signal<Focus | null>(null);

  const point = signal<string | undefined>(undefined);

  const turn = computed((): Turn | null => {
    const { actions, view, version } = match.snapshot.value;
    const seat = SEATS.find((one) => actions[one]?.length);
    // In set-up everyone chooses at once, so another seat's choice must not take this one's away for a moment.
    const behind = view.phase !== "set-up" && (playback.playing.value || playback.shown.value.version !== version);
    return seat && !behind && !sending.value ? { view, seat, actions: actions[seat] ?? [] } : null;
  });

  function playerOf(seat: Seat): string {
    const sitter = match.snapshot.value.seats.find((one) => one.seat === seat);
    return playerName(sitter ?? { seat, name: null, bot: null }, language.value);
  }

  const focusIsland = (): void =>
    document.querySelector<HTMLElement>('.rl-hex[tabindex="0"]')?.focus({ preventScroll: true });

  function open(next: Focus | null): void {
    if (!next && document.activeElement?.closest(".rl-panel")) focusIsland();
    if (next && !playback.playing.peek()) playback.next();
    focus.value = next;
    hover.value = null;
  }

  /** A route stops as soon as anything but the run itself happens. */
  async function commit(actions: Action[], stay = false): Promise<void> {
    const seat = turn.peek()?.seat;
    if (!seat) return;
    sending.value = true;
    if (!stay) open(null);
    for (const action of actions) {
      if (!match.snapshot.peek().actions[seat]?.some((listed) => sameAction(listed, action))) break;
      if (!(await match.act(seat, action))) break;
      if (action.type === "run" && match.log.peek().at(-1)?.type !== "run") break;
    }
    sending.value = false;
  }

  return {
    match,
    playback,
    view,
    turn,
    featured: computed(() => {
      const { you } = match.snapshot.value;
      const { waiting, phase } = view.value;
      const own = SEATS.find((seat) => you.includes(seat));
      return turn.value?.seat ?? (phase === "set-up" ? own : waiting[0]) ?? own ?? "red1";
    }),
    routes: computed(() =>
      turn.value ? toward((adviser.value?.routesOf ?? stepsOf)(turn.value), point.value) : new Map(),
    ),
    point,
    focus,
    hover,
    sheet: signal(null),
    turned: signal(false),
    cursor: signal(null),
    playerOf,
    nameOf(seat) {
      const { id } = view.value.characters[seat];
      if (id) return CHARACTERS[id].name;
      const { name } = match.snapshot.value.seats.find((one) => one.seat === seat) ?? {};
      const namesakes = SEATS.filter((other) => playerOf(other) === name);
      return name && namesakes.length === 1 ? name : seatName(seat, language.value);
    },
    open,
    focusIsland,
    commit,
  };
}

export interface Part {
  table: Controls;
}
