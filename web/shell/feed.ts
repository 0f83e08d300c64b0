import { signal } from "@preact/signals";
import { type Failure, Refused } from "../../wire/failure.ts";
import { CLOSED, GAVE_WAY } from "../../wire/frames.ts";
import { retryNow } from "./retry.ts";
import { type Hello, LiveSocket } from "./socket.ts";
import { backOff, type Failed, type Trouble, troubleOf } from "./trouble.ts";
import { checkForUpdate } from "./update.ts";

/** How long the socket has to bring the first snapshot before a poll is sent too. */
const HEAD_START_MS = 1200;
/** What has finished can still be corrected. It is polled at a tenth of the time since, up to this. */
const SLOWEST_POLL_MS = 300_000;

export type Ending = "bad-token" | "no-match";

const ENDINGS: Record<string | number, Ending | undefined> = {
  "bad-token": "bad-token",
  "no-match": "no-match",
  "no-event": "no-match",
  [CLOSED.badToken]: "bad-token",
  [CLOSED.noMatch]: "no-match",
};

/** Follows a match or an event: by socket where one connects, and otherwise by polling, which is complete by itself. */
export abstract class Feed<Frame extends { type: string }> {
  /** Why what is held may be out of date. */
  readonly trouble = signal<Trouble | null>(null);
  /** The server has answered since the page opened. */
  readonly heard = signal(false);
  /** Why there is nothing more to hear. */
  readonly ended = signal<Ending | null>(null);
  protected readonly socket: LiveSocket | null;
  /** The wait between polls that the server last named. */
  protected interval = 10_000;
  private running = false;
  /** A socket has taken over from the polls. */
  private live = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  /** The server asked to be left alone until then. */
  private notBefore = 0;
  private finishedAt: number | undefined;
  private build: string | undefined;

  constructor(readonly path: string) {
    const pollOnly = new URLSearchParams(location.search).get("transport") === "poll";
    this.socket = pollOnly
      ? null
      : new LiveSocket(`${path}/socket`, {
          hello: () => this.hello(),
          hear: (frame) => this.receive(frame as Frame),
          dropped: (code) => this.dropped(code),
        });
  }

  protected abstract hello(): Hello;
  /** Takes a frame. Says no if it does not follow from what is held, and a snapshot is then asked for. */
  protected abstract hear(frame: Frame): boolean;
  /** Asks once over HTTP, and takes the answer. */
  protected abstract poll(): Promise<void>;
  /** What is held, once there is anything. */
  protected abstract get held(): { status: string; build?: string } | null;

  get hasSocket(): boolean {
    return this.socket?.ready ?? false;
  }

  /** Whether a request is worth sending now. A bug in reading may be what a command is meant to put right. */
  get reachable(): boolean {
    const trouble = this.trouble.value;
    return !this.ended.value && (trouble === "bug" || (!trouble && this.heard.value));
  }

  /** Carries on over another feed's socket. It comes before `start`, and the other is then stopped. */
  takeOver({ socket }: Feed<Frame>): void {
    if (socket) this.socket?.takeOver(socket);
  }

  /** A page that came with its content drawn can put off its first poll. */
  start(firstPollMs?: number): void {
    if (this.running || this.ended.peek()) return;
    this.running = true;
    addEventListener("online", this.wake);
    addEventListener("offline", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.wake();
    if (firstPollMs) this.pollIn(firstPollMs);
  }

  stop(): void {
    this.running = false;
    removeEventListener("online", this.wake);
    removeEventListener("offline", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    clearTimeout(this.timer);
    this.socket?.close();
  }

  /** Polls now, whatever the socket is doing. It never throws. */
  async refresh(): Promise<void> {
    try {
      await this.poll();
      this.answered();
    } catch (problem) {
      if (problem instanceof Refused && this.endsWith(problem.code)) return;
      // A slow poll may fail long after a socket has taken over.
      if (this.hasSocket) return this.socket?.wake();
      this.trouble.value = troubleOf(problem) ?? "bug";
      this.notBefore = Date.now() + ((problem as Failed).waitMs ?? 0);
      this.pollIn(backOff(++this.failures, problem));
    }
  }

  protected dropped(code?: number): void {
    // Polls that are already under way keep their own pace.
    if (!this.endsWith(code) && (this.live || !(this.heard.peek() || this.trouble.peek()))) this.pollIn(0);
    this.live = false;
  }

  /** The page may have gone out of sight or come back, which decides whether its person is pushed. */
  protected reportSight(): void {}

  private readonly wake = (): void => {
    this.reportSight();
    if (!navigator.onLine && this.hasSocket) this.socket?.drop();
    if (this.resting) return;
    if (Date.now() >= this.notBefore) this.socket?.wake();
    this.pollIn(this.socket && navigator.onLine ? HEAD_START_MS : 0);
  };

  /** A hidden page does not poll, unless it has something to recover from: a move may be waiting on that. */
  private get resting(): boolean {
    return document.hidden && this.heard.peek() && !this.trouble.peek();
  }

  private pollIn(wait: number): void {
    clearTimeout(this.timer);
    if (!this.running) return;
    const poll = (): unknown => this.hasSocket || this.resting || this.refresh();
    this.timer = setTimeout(poll, Math.max(wait, this.notBefore - Date.now()));
  }

  private pace(): number {
    this.finishedAt = this.held?.status === "finished" ? (this.finishedAt ?? Date.now()) : undefined;
    return Math.max(this.interval, Math.min((Date.now() - (this.finishedAt ?? Infinity)) / 10, SLOWEST_POLL_MS));
  }

  protected answered(): void {
    const recovered = this.trouble.peek() !== null;
    this.failures = this.notBefore = 0;
    this.trouble.value = null;
    this.heard.value = true;
    if (this.build && this.build !== this.held?.build) checkForUpdate();
    this.build = this.held?.build;
    this.pollIn(this.pace());
    if (!recovered || !this.running) return;
    this.socket?.wake();
    retryNow();
  }

  private receive(frame: Frame): void {
    this.live ||= this.hasSocket;
    if (!this.hear(frame)) this.socket?.greet();
    else if (frame.type !== "error") this.answered();
    else this.refusedOnSocket(frame as Frame & Failure & { ack?: string });
  }

  /** A refused action is its sender's business, and a refused signal nobody's. For the rest, a poll finds out more. */
  private refusedOnSocket({ error, ack }: Failure & { ack?: string }): void {
    if (this.endsWith(error.code) || ack !== undefined || (error.code === "too-fast" && this.hasSocket)) return;
    this.socket?.drop(error.code === "too-many-sockets" ? GAVE_WAY : undefined);
  }

  private endsWith(code: string | number = ""): boolean {
    const ending = ENDINGS[code];
    if (!ending) return false;
    this.stop();
    this.ended.value = ending;
    return true;
  }
}
