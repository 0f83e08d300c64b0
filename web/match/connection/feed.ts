import { signal } from "@preact/signals";
import { type Failure, Refused } from "../../../wire/errors.ts";
import type { ServerFrame } from "../../../wire/frames.ts";
import { LIVE_HEADER, type Live, type SentSignal, type Snapshot } from "../../../wire/snapshot.ts";
import { send } from "../../shell/api.ts";
import { LiveSocket } from "../../shell/socket.ts";
import type { Link, Queued } from "../client.ts";
import { Mirror } from "./mirror.ts";

export interface Source {
  id: string;
  token?: string;
  /** Whether this game's screen wants the view at every version. */
  steps(game: string): boolean;
}

/** How long the socket has to bring the first snapshot before a poll is sent too. */
const HEAD_START_MS = 1200;
const OFFLINE_POLL_MS = 4000;
const ACK_PATIENCE_MS = 5000;
/** How long a player's page keeps polling a finished match, in case of a rematch. */
const REMATCH_WATCH_MS = 600_000;

/** Keeps a mirror up to date: by socket where one connects, and otherwise by polling, which is complete by itself. */
export class Feed {
  readonly mirror = new Mirror();
  readonly link = signal<Link>("connecting");
  readonly presence = signal<Live["presence"]>({});
  /** Why there is nothing more to hear. */
  readonly ended = signal<"bad-token" | "no-match" | null>(null);
  readonly signalListeners = new Set<(signal: SentSignal) => void>();
  readonly path: string;
  private readonly socket: LiveSocket<ServerFrame> | null;
  private running = false;
  private skew = 0;
  private etag = "";
  private interval = OFFLINE_POLL_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly heardSignals = new Set<string>();
  private awaited: { id: string; settle(answer: number | Failure | null): void } | null = null;

  constructor(private readonly source: Source) {
    this.path = `/api/matches/${source.id}`;
    const pollOnly = new URLSearchParams(location.search).get("transport") === "poll";
    this.socket = pollOnly
      ? null
      : new LiveSocket(`${this.path}/socket`, {
          hello: () => ({ type: "hello", token: source.token, since: this.since, deltas: true, steps: this.steps }),
          hear: (frame) => this.hear(frame),
          dropped: () => {
            this.awaited?.settle(null);
            if (!this.mayChange()) this.socket?.close();
            else if (this.link.peek() !== "offline") this.pollIn(0);
          },
        });
  }

  get hasSocket(): boolean {
    return this.socket?.ready ?? false;
  }

  now(): number {
    return Date.now() + this.skew;
  }

  start(): void {
    if (this.running) return;
    this.running = true;
    addEventListener("online", this.wake);
    addEventListener("offline", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.wake();
  }

  stop(): void {
    this.running = false;
    removeEventListener("online", this.wake);
    removeEventListener("offline", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    clearTimeout(this.timer);
    this.socket?.close();
    this.awaited?.settle(null);
  }

  private readonly wake = (): void => {
    if (!navigator.onLine && this.socket?.ready) this.socket.drop();
    else if (!document.hidden || this.mirror.version < 0) this.socket?.wake();
    this.pollIn(this.socket ? HEAD_START_MS : 0);
  };

  /** Asks once over HTTP, whatever the socket is doing. */
  async refresh(): Promise<void> {
    try {
      const query = `?since=${this.since}${this.steps ? "&steps" : ""}`;
      const headers: Record<string, string> = this.etag ? { "If-None-Match": this.etag } : {};
      await this.read(await send(this.path + query, { token: this.source.token, headers }));
    } catch (problem) {
      if (!(problem instanceof Refused && this.endsWith(problem.code))) this.link.value = "offline";
    }
  }

  /** Sends an action and resolves to the version in the answer. If the socket fails, the same id goes over HTTP. */
  async deliver({ id, seat, seen, action }: Queued<unknown>): Promise<number> {
    const move = { id, seat, seen, action };
    const answer = this.socket?.ready ? await this.overSocket(this.socket, move) : null;
    if (typeof answer === "number") return answer;
    if (answer) throw new Refused(answer);
    try {
      const path = `${this.path}/actions${this.steps ? "?steps" : ""}`;
      await this.read(await send(path, { token: this.source.token, body: move }));
      return this.mirror.version;
    } catch (problem) {
      if (!(problem instanceof Refused)) this.link.value = "offline";
      else if (!this.endsWith(problem.code)) await this.refresh();
      throw problem;
    } finally {
      this.pollIn(this.interval);
    }
  }

  /** Says whether the socket took the frame. */
  tell(frame: object): boolean {
    if (this.hasSocket) this.socket?.ask(JSON.stringify(frame));
    return this.hasSocket;
  }

  private get since(): number {
    return Math.max(this.mirror.version, 0);
  }

  private get steps(): boolean {
    const game = this.mirror.snapshot.peek()?.game;
    return game !== undefined && this.source.steps(game);
  }

  private overSocket(socket: LiveSocket<ServerFrame>, move: Queued<unknown>): Promise<number | Failure | null> {
    return new Promise((resolve) => {
      const patience = setTimeout(() => socket.drop(), ACK_PATIENCE_MS);
      const settle = (answer: number | Failure | null): void => {
        clearTimeout(patience);
        this.awaited = null;
        resolve(answer);
      };
      this.awaited = { id: move.id, settle };
      socket.ask(JSON.stringify({ type: "action", ...move }));
    });
  }

  private pollIn(wait: number): void {
    clearTimeout(this.timer);
    if (!this.running) return;
    this.timer = setTimeout(async () => {
      if (this.socket?.ready || (document.hidden && this.mirror.version >= 0)) return;
      await this.refresh();
      if (this.link.peek() === "offline") this.pollIn(OFFLINE_POLL_MS);
      else if (this.mayChange()) this.pollIn(this.interval);
    }, wait);
  }

  private mayChange(): boolean {
    const snapshot = this.mirror.snapshot.peek();
    if (snapshot?.status !== "finished") return true;
    const quiet = this.now() - (this.mirror.log.peek().at(-1)?.time ?? 0);
    return snapshot.you.length > 0 && !snapshot.rematch && quiet < REMATCH_WATCH_MS;
  }

  private async read(response: Response): Promise<void> {
    const snapshot: Snapshot | null = response.status === 304 ? null : await response.json();
    this.etag = response.headers.get("ETag") ?? "";
    this.absorbLive(JSON.parse(response.headers.get(LIVE_HEADER) as string));
    if (snapshot) this.mirror.absorb(snapshot);
    this.link.value = "online";
  }

  private hear(frame: ServerFrame): void {
    if (frame.type === "live") {
      this.absorbLive(frame);
      return;
    }
    if (frame.type === "snapshot") this.mirror.absorb(frame);
    else if (frame.type === "delta" && !this.mirror.advance(frame)) this.socket?.greet();
    if (frame.type !== "error") this.link.value = "online";
    else if (!this.endsWith(frame.error.code) && frame.ack === undefined && frame.status !== 429) this.socket?.drop();
    if (this.awaited && frame.ack === this.awaited.id)
      this.awaited.settle(frame.type === "error" ? frame : frame.version);
  }

  private absorbLive({ now, poll, presence, signals }: Live): void {
    this.skew = now - Date.now();
    this.interval = poll;
    this.presence.value = presence;
    for (const signal of signals) {
      const name = JSON.stringify(signal);
      if (this.heardSignals.has(name)) continue;
      this.heardSignals.add(name);
      for (const listener of this.signalListeners) listener(signal);
    }
  }

  private endsWith(code: string): boolean {
    if (code !== "bad-token" && code !== "no-match") return false;
    this.stop();
    this.ended.value = code;
    return true;
  }
}
