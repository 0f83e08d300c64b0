import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import { dwellOf, FIGHT, fullTime, PLAIN_DWELL, stridesOf } from "../../../rules/reload-ctf/pace.ts";
import type { View } from "../../../rules/reload-ctf/types.ts";
import type { Frame } from "../../match/client.ts";
import { soundOf, soundOfFight } from "./sounds.ts";
import { strikeOf } from "./strike.ts";
import type { LoggedFight, Match } from "./types.ts";

export type PlayedFrame = Frame<View, LogEvent>;

export interface Playback {
  /** The version on the screen, which trails the match while others' moves play out. */
  shown: ReadonlySignal<PlayedFrame>;
  /** A fight being played out, and the table as it was just before. It is on the board until its dice are `explained`. */
  fight: ReadonlySignal<{ event: LoggedFight; view: View; explained: boolean } | null>;
  playing: ReadonlySignal<boolean>;
  /** What is on the screen happened before this page was opened. */
  missed: ReadonlySignal<boolean>;
  /** Cuts the present pause short, or puts away a fight that is over. */
  next(): void;
  skip(): void;
  /** The player has moved, so what is on the screen has been seen and holds nothing back. */
  moveOn(): void;
  /** Follows the match, from an earlier version if one is given, until the returned function is called. */
  follow(from?: number, wasAway?: boolean): () => void;
}

const OWN_DWELL = 260;
/** About two rounds. Anything older is left to the log, unless the match is there only to be watched. */
const LONGEST_CATCH_UP = 40;

export function createPlayback(match: Match): Playback {
  const present = (): PlayedFrame => ({
    version: match.snapshot.peek().version,
    view: match.snapshot.peek().view,
    events: [],
  });
  const shown = signal(present());
  const fight = signal<Playback["fight"]["value"]>(null);
  const playing = signal(false);
  const awayUntil = signal(0);
  const missed = computed(() => playing.value && shown.value.version < awayUntil.value);
  let queue: PlayedFrame[] = [];
  let readyAt = 0;
  let wake = (): void => {};
  // A skip starts a new take, and whatever was waiting in the old one gives up.
  let take = 0;

  const longest = (): number =>
    match.snapshot.peek().seats.every(({ bot }) => bot) ? Number.POSITIVE_INFINITY : LONGEST_CATCH_UP;

  /** The screen waits for this player, so the next move to be shown is their own. */
  const ownMove = (): boolean => {
    const { waiting, overdue } = shown.peek().view;
    return (
      !missed.peek() && waiting.some((seat) => match.snapshot.peek().you.includes(seat) && !overdue.includes(seat))
    );
  };

  /** How long others' moves may still hold this player back: until their own live clock starts. */
  function timeToSpare(): number {
    const { view, actions } = match.snapshot.peek();
    const due = view.clock === "live" && Object.values(actions).some((listed) => listed.length > 0);
    return due && view.deadline && !ownMove() ? view.deadline - fullTime(view) - match.now() : Number.POSITIVE_INFINITY;
  }

  /** Says whether it ran its course. */
  const pause = (ms: number): Promise<boolean> =>
    new Promise((resolve) => {
      wake = () => resolve(false);
      setTimeout(resolve, Math.max(0, Math.min(ms, timeToSpare())), true);
    });

  function show(step: PlayedFrame): void {
    const plain = shown.peek().view.phase === "set-up" ? 0 : ownMove() ? OWN_DWELL : PLAIN_DWELL;
    readyAt = Date.now() + dwellOf(step.events, plain);
    shown.value = step;
    soundOf(step.events, match.snapshot.peek().you);
  }

  /** A route is one version, and its pawn still goes hex by hex. Until it arrives, the version before is on the screen. */
  async function walk(step: PlayedFrame, mine: number): Promise<void> {
    for (const stride of stridesOf(step.events)) {
      const { version, view } = shown.peek();
      const runner = { ...view.characters[stride.seat], at: stride.to };
      show({ version, view: { ...view, characters: { ...view.characters, [stride.seat]: runner } }, events: [stride] });
      await pause(readyAt - Date.now());
      if (take !== mine) return;
    }
    show(step);
  }

  async function playFight(step: PlayedFrame, event: LoggedFight, mine: number): Promise<void> {
    const { view } = shown.peek();
    const strike = strikeOf(event);
    fight.value = { event, view, explained: false };
    soundOfFight(event);
    await pause(strike);
    if (take !== mine) return;
    batch(() => {
      show(step);
      fight.value = { event, view, explained: true };
    });
    const own = [event.attacker, event.target].some((seat) => match.snapshot.peek().you.includes(seat));
    const read = await pause(FIGHT.rolling - strike + (own && queue.length > 0 ? FIGHT.studying : FIGHT.reading));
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
      else if (stridesOf(step.events).length > 0) await walk(step, mine);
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

  function moveOn(): void {
    readyAt = 0;
  }

  function add(steps: PlayedFrame[]): void {
    queue = [...queue, ...steps].slice(-longest());
    if (!playing.peek()) play();
    else if (timeToSpare() <= 0) wake();
  }

  async function catchUp(from: number): Promise<void> {
    const mine = take;
    const { version } = shown.peek();
    playing.value = true;
    const [first, ...later] = await match.history(Math.max(from, version - longest())).catch(() => []);
    if (take !== mine) return;
    if (first) shown.value = { ...first, events: [] };
    queue = [...later.filter((step) => step.version <= version), ...queue];
    readyAt = Date.now() + PLAIN_DWELL;
    play();
  }

  function follow(from = Number.POSITIVE_INFINITY, wasAway = true): () => void {
    if (wasAway) awayUntil.value = shown.peek().version;
    if (from < shown.peek().version) catchUp(from);
    const stopFrames = match.onFrame((step) => add([step]));
    // A snapshot can move without a frame: a replay's scrubber, or a change in who is looking.
    const stopSnapshots = match.snapshot.subscribe(() =>
      setTimeout(() => {
        const { version, view } = match.snapshot.peek();
        if (version < shown.peek().version || (!playing.peek() && version > shown.peek().version)) skip();
        else if (!playing.peek() && view !== shown.peek().view) shown.value = { ...shown.peek(), view };
      }),
    );
    return () => {
      take++;
      stopFrames();
      stopSnapshots();
    };
  }

  return { shown, fight, playing, missed, next, skip, moveOn, follow };
}
