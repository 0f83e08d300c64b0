import type { ReadonlySignal } from "@preact/signals";
import type { Typed } from "../../rules/game.ts";
import type { Judging, Live, Logged, Position, SentSignal, Signal, Snapshot } from "../../wire/snapshot.ts";
import type { Outbox } from "../shell/outbox.ts";

/** One version of a match, as this viewer may see it. */
export interface Frame<View, LogEvent> {
  version: number;
  view: View;
  events: Logged<LogEvent>[];
}

/** An action that the server has not answered yet. */
export interface Queued<Action> {
  id: string;
  seat: string;
  seen: number;
  action: Action;
}

export type Link = "connecting" | "online" | "offline";
export type Unsubscribe = () => void;

/** All that a game's screen needs of a match. The tutorial supplies one that runs in the browser. */
export interface MatchClient<View = unknown, Action = Typed, LogEvent = Typed> {
  /** The newest state, with this page's predicted moves. A screen is drawn only once the match has started. */
  snapshot: ReadonlySignal<Snapshot<View, Action, LogEvent> & { view: View }>;
  /** Every event so far, oldest first, without those that an undo took back. */
  log: ReadonlySignal<Logged<LogEvent>[]>;
  /** `snapshot` and `log` hold a move that the server has not confirmed. */
  unconfirmed?: ReadonlySignal<boolean>;
  /**
   * Called for each new version in order, after `snapshot` has moved. Without `steps`, versions may come merged. A
   * predicted move comes at once and not again, and one that is put back is followed by a frame with no events.
   */
  onFrame(listener: (frame: Frame<View, LogEvent>) => void): Unsubscribe;
  /** Version `from` (or the start, if that is later) and every one after it. Costs one request. */
  history(from: number): Promise<Frame<View, LogEvent>[]>;

  /**
   * Queues an action, which is sent until answered. Resolves to whether it was accepted; a refusal is explained.
   * A photo waits with it, is uploaded first, and has its number added to the action as `photo`.
   */
  act(seat: string, action: Action, photo?: Blob): Promise<boolean>;
  /** Queues a command like an action, with the host's token if this seat's own may not send it. */
  command<Command extends Typed>(command: Command): Promise<boolean>;
  /** The actions on their way whose outcome is not shown yet, oldest first. */
  outbox: ReadonlySignal<Queued<Action>[]>;
  /** The commands on their way, oldest first. */
  waitingCommands?: ReadonlySignal<Typed[]>;
  /** Both kinds, with those that did not count. A screen may give them a place by drawing `<Outbox>`. */
  requests?: Outbox;

  /** "offline" stands for any trouble. The bar says which. */
  link: ReadonlySignal<Link>;
  presence: ReadonlySignal<Live["presence"]>;
  /** Nothing announces a phone that fell asleep, so a screen that shows presence asks for it afresh. */
  askPresence?(): void;
  /** The server's time. */
  now(): number;
  /** With no seat, it is sent as the host. */
  signal(seat: string | null, signal: Signal): void;
  /** Called for one's own signals too. */
  onSignal(listener: (signal: SentSignal) => void): Unsubscribe;
  /** The last that each judge's device said, by its id. A match that hibernates forgets these, and the page does not. */
  judging?: ReadonlySignal<Record<string, SentSignal & Judging>>;
  /** For an official, the last that each team said of where it is, by seat. */
  positions?: ReadonlySignal<Record<string, SentSignal & Position>>;

  /** This browser has the host's token. If it also has a team's seat, the snapshot is that seat's. */
  hosting: boolean;
  photo(id: number): Promise<Blob>;
  /** As the host. It is safe to repeat. */
  deletePhoto?(id: number): Promise<void>;
  /** The view as the host has it now, which has every team's photos even if the host plays. Costs one request. */
  hostsView?(): Promise<View>;
  /** One that the board holds. */
  picture?(id: string): Promise<Blob>;
}
