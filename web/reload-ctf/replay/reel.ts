import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import type { Action, View } from "../../../rules/reload-ctf/types.ts";
import type { Frame, MatchClient } from "../../match/client.ts";
import { isServiceEvent } from "../../match/serviceEvents.ts";

type Client = MatchClient<View, Action, LogEvent>;
export type Moment = Frame<View, LogEvent>;

/** The versions worth watching: the start and every move, without those taken back or those that only changed a seat. */
export function momentsOf(frames: Moment[]): Moment[] {
  let moments: Moment[] = [];
  for (const frame of frames) {
    const undone = frame.events.find((event) => event.type === "undone");
    if (undone) moments = moments.filter(({ version }) => version <= undone.to);
    else if (moments.length === 0 || !frame.events.every(isServiceEvent)) moments.push(frame);
  }
  return moments;
}

let fetched: { key: string; moments: Moment[] } | undefined;

/** Every moment so far. The replay, the review and a practice share one request for them. */
export async function pastOf(match: Client): Promise<Moment[]> {
  const { id, version, you } = match.snapshot.peek();
  const key = `${id} ${version} ${you}`;
  if (fetched?.key !== key) fetched = { key, moments: momentsOf(await match.history(0)) };
  return fetched.moments;
}

/** A match wound to any of its moments. */
export interface Reel {
  moments: Moment[];
  /** What the table is given: the match as it stood, with nothing to do. */
  match: Client;
  position: ReadonlySignal<number>;
  /** Counts the jumps, after each of which the table starts afresh instead of playing the way there. */
  cuts: ReadonlySignal<number>;
  step(): void;
  jump(position: number): void;
}

/** Opens at the last moment that is no later than `version`. Moments that never happened come with a `log` of their own. */
export function reelOf(present: Client, moments: Moment[], version: number, log?: Moment["events"]): Reel {
  const position = signal(
    Math.max(
      0,
      moments.findLastIndex((moment) => moment.version <= version),
    ),
  );
  const cuts = signal(0);
  const listeners = new Set<(frame: Moment) => void>();
  const shown = computed(() => moments[position.value] ?? present.snapshot.value);

  const match: Client = {
    ...present,
    snapshot: computed(() => {
      const { version, view } = shown.value;
      const status = view.result ? "finished" : "playing";
      // A clock that ran in the past has nothing left to count down.
      const result = view.result && present.snapshot.value.result;
      const then = { version, view: { ...view, deadline: null }, status, result } as const;
      return { ...present.snapshot.value, ...then, you: [], awaited: [], events: [], actions: {}, commands: [] };
    }),
    log: computed(() => (log ?? present.log.value).filter((event) => event.version <= shown.value.version)),
    onFrame(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    history: async () => [],
    act: async () => false,
    command: async () => false,
    outbox: signal([]),
    presence: signal({}),
    signal() {},
    onSignal: () => () => {},
  };

  function step(): void {
    const next = moments[position.value + 1];
    if (!next) return;
    position.value++;
    for (const listener of listeners) listener({ ...next, view: match.snapshot.value.view });
  }

  function jump(wanted: number): void {
    batch(() => {
      position.value = Math.max(0, Math.min(moments.length - 1, wanted));
      cuts.value++;
    });
  }

  return { moments, match, position, cuts, step, jump };
}
