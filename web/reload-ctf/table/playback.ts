import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Event, FightEvent, View } from "../../../rules/reload-ctf/types.ts";
import type { Frame } from "../../match/client.ts";
import { soundOf } from "./sounds.ts";
import type { Match } from "./types.ts";

export type Step = Frame<View, Event>;

export interface Playback {
  /** The version on the screen, which trails the match while others' moves play out. */
  shown: ReadonlySignal<Step>;
  /** A fight being played out, and the table as it was just before. */
  fight: ReadonlySignal<{ event: FightEvent; view: View } | null>;
  playing: ReadonlySignal<boolean>;
  /** What is on the screen happened before this page was opened. */
  missed: ReadonlySignal<boolean>;
  /** Cuts the present pause short, or puts away a fight that is over. */
  next(): void;
  skip(): void;
  /** Follows the match, from an earlier version if one is given, until the returned function is called. */
  follow(from?: number): () => void;
}

/** Milliseconds that an event stays on the screen before the next version. */
const DWELL: Partial<Record<string, number>> = {
  capture: 2600,
  "trap-sprung": 2400,
  blast: 2400,
  reload: 1700,
  "flag-taken": 1500,
  "flag-returned": 1500,
  "end-turn": 900,
};
const PLAIN_DWELL = 700;
const OWN_DWELL = 260;
const FIGHT = { rolling: 2300, reading: 2900, studying: 6000 };
/** About two rounds. Anything older is left to the log. */
const LONGEST_CATCH_UP = 40;

export function createPlayback(match: Match): Playback {
  const present = (): Step => ({
    version: match.snapshot.peek().version,
    view: match.snapshot.peek().view,
    events: [],
  });
  const shown = signal(present());
  const fight = signal<Playback["fight"]["value"]>(null);
  const playing = signal(false);
  const arrivedAt = shown.peek().version;
  const missed = computed(() => playing.value && shown.value.version < arrivedAt);
  let queue: Step[] = [];
  let readyAt = 0;
  let wake = (): void => {};
  // A skip starts a new take, and whatever was waiting in the old one gives up.
  let take = 0;

  /** Says whether it ran its course. */
  const pause = (ms: number): Promise<boolean> =>
    new Promise((resolve) => {
      wake = () => resolve(false);
      setTimeout(resolve, Math.max(0, ms), true);
    });

  function show(step: Step): void {
    const { phase, waiting } = shown.peek().view;
    const own = !missed.peek() && waiting.some((seat) => match.snapshot.peek().you.includes(seat));
    const dwells = step.events.map(({ type }) => DWELL[type] ?? (own ? OWN_DWELL : PLAIN_DWELL));
    readyAt = phase === "set-up" ? 0 : Date.now() + Math.max(0, ...dwells);
    shown.value = step;
    soundOf(step.events, match.snapshot.peek().you);
  }

  async function playFight(step: Step, event: FightEvent, mine: number): Promise<void> {
    fight.value = { event, view: shown.peek().view };
    soundOf([event], [], true);
    const watched = await pause(FIGHT.rolling);
    if (take !== mine) return;
    show(step);
    const own = [event.attacker, event.target].some((seat) => match.snapshot.peek().you.includes(seat));
    const read = watched && (await pause(own && queue.length > 0 ? FIGHT.studying : FIGHT.reading));
    // A player's own fight stays up for as long as nothing else is waiting to be shown.
    if (take === mine && !(own && read && queue.length === 0)) fight.value = null;
  }

  async function play(): Promise<void> {
    const mine = take;
    playing.value = true;
    while (take === mine && queue.length > 0) {
      if (readyAt > Date.now()) await pause(readyAt - Date.now());
      // What happens in a hidden tab waits for the player to come back.
      while (document.hidden && take === mine) await pause(1000);
      const step = take === mine && queue.shift();
      if (!step) return;
      const event = step.events.find((one) => one.type === "fight");
      fight.value = null;
      if (event) await playFight(step, event, mine);
      else show(step);
    }
    if (take === mine && shown.peek().view.result) await pause(readyAt - Date.now());
    if (take !== mine) return;
    playing.value = false;
    if (queue.length > 0) play();
  }

  function skip(): void {
    take++;
    queue = [];
    readyAt = 0;
    batch(() => {
      shown.value = present();
      fight.value = null;
      playing.value = false;
    });
  }

  function next(): void {
    if (playing.peek()) wake();
    else fight.value = null;
  }

  function add(steps: Step[]): void {
    queue = [...queue, ...steps].slice(-LONGEST_CATCH_UP);
    if (!playing.peek()) play();
  }

  async function catchUp(from: number): Promise<void> {
    const mine = take;
    const { version } = shown.peek();
    playing.value = true;
    const [first, ...later] = await match.history(Math.max(from, version - LONGEST_CATCH_UP)).catch(() => []);
    if (take !== mine) return;
    if (first) shown.value = { ...first, events: [] };
    queue = [...later.filter((step) => step.version <= version), ...queue];
    readyAt = Date.now() + PLAIN_DWELL;
    play();
  }

  function follow(from = Number.POSITIVE_INFINITY): () => void {
    if (from < shown.peek().version) catchUp(from);
    const stopFrames = match.onFrame((step) => add([step]));
    // A snapshot can move without a frame: a replay's scrubber, or a change in who is looking.
    const stopSnapshots = match.snapshot.subscribe(() =>
      setTimeout(() => {
        const { version, view } = match.snapshot.peek();
        if (version < shown.peek().version || (!playing.peek() && version > shown.peek().version)) skip();
        else if (!playing.peek()) shown.value = { ...shown.peek(), view };
      }),
    );
    return () => {
      take++;
      stopFrames();
      stopSnapshots();
    };
  }

  return { shown, fight, playing, missed, next, skip, follow };
}
