import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { joined } from "../../../rules/reload-ctf/choice.ts";
import { SEATS } from "../../../rules/reload-ctf/seats.ts";
import type { Action, Hex, Seat, View } from "../../../rules/reload-ctf/types.ts";
import { pieceName, playerIn } from "./names.ts";
import { createPlayback, type Playback } from "./playback.ts";
import { toward } from "./steps.ts";
import type { Focus, LoggedFight, Match, Routes, Turn } from "./types.ts";

export type Sheet = Seat | "fame" | "log" | LoggedFight;

/** What every part of the table reads, and what it can do. */
export interface Controls {
  match: Match;
  playback: Playback;
  view: ReadonlySignal<View>;
  /** Null unless the screen has caught up and this browser may act. */
  turn: ReadonlySignal<Turn | null>;
  /** A move whose outcome is not shown has yet to be answered, be it one that waited through a reload. */
  sending: ReadonlySignal<boolean>;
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
  commit(actions: Action[], stay?: boolean): void;
}

/** `routesOf` may read a signal: it knows only single steps until the rules have been fetched. */
export function createControls(match: Match, routesOf: (turn: Turn) => Routes): Controls {
  const playback = createPlayback(match);
  const view = computed(() => playback.shown.value.view);
  const sending = computed(() => match.outbox.value.length > 0);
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

  const focusIsland = (): void =>
    document.querySelector<HTMLElement>('.rl-hex[tabindex="0"]')?.focus({ preventScroll: true });

  function open(next: Focus | null): void {
    if (!next && document.activeElement?.closest(".rl-panel")) focusIsland();
    if (next && !playback.playing.peek()) playback.next();
    focus.value = next;
    hover.value = null;
  }

  function commit(actions: Action[], stay = false): void {
    const [seat, action] = [turn.peek()?.seat, joined(actions)];
    if (!seat || !action) return;
    if (!stay) open(null);
    playback.moveOn();
    match.act(seat, action);
  }

  return {
    match,
    playback,
    view,
    turn,
    sending,
    featured: computed(() => {
      const { you } = match.snapshot.value;
      const { waiting, phase } = view.value;
      const own = SEATS.find((seat) => you.includes(seat));
      return turn.value?.seat ?? (phase === "set-up" ? own : waiting[0]) ?? own ?? "red1";
    }),
    routes: computed(() => (turn.value ? toward(routesOf(turn.value), point.value) : new Map())),
    point,
    focus,
    hover,
    sheet: signal(null),
    turned: signal(false),
    cursor: signal(null),
    playerOf: (seat) => playerIn(match.snapshot.value.seats, seat),
    nameOf: (seat) => pieceName(view.value, match.snapshot.value.seats, seat),
    open,
    focusIsland,
    commit,
  };
}

export interface Part {
  table: Controls;
}
