import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { patch } from "../../wire/delta.ts";
import { Refused } from "../../wire/errors.ts";
import type { EventFrame, EventSnapshot } from "../../wire/event.ts";
import type { EventCommand } from "../../wire/event-requests.ts";
import { LIVE_HEADER } from "../../wire/snapshot.ts";
import { call, send } from "../shell/api.ts";
import { showProblem } from "../shell/problems.ts";
import { LiveSocket } from "../shell/socket.ts";
import type { Trouble } from "../shell/trouble.ts";

/** How long the socket has to bring the snapshot before a poll is sent too. */
const HEAD_START_MS = 1500;
const OFFLINE_POLL_MS = 10_000;

/** An event's one connection: a socket, or polls where none connects, for as long as it is seen and unfinished. */
export class EventFeed {
  readonly snapshot = signal<EventSnapshot | null>(null);
  readonly gone = signal(false);
  readonly offline = signal(false);
  readonly trouble = computed((): Trouble | null => (this.offline.value ? "offline" : null));
  readonly path: string;
  private readonly socket: LiveSocket<EventFrame> | null;
  private running = false;
  private etag = "";
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly id: string) {
    this.path = `/api/events/${id}`;
    const pollOnly = new URLSearchParams(location.search).get("transport") === "poll";
    this.socket = pollOnly
      ? null
      : new LiveSocket(`${this.path}/socket`, {
          hello: () => ({ type: "hello" }),
          hear: (frame) => this.hear(frame),
          dropped: () => this.timer ?? this.pollIn(0),
        });
  }

  /** Returns a way to stop. */
  follow(seen: ReadonlySignal<boolean>): () => void {
    return effect(() => this.run(seen.value && !this.gone.value && this.snapshot.value?.status !== "finished"));
  }

  /** Says whether the command was taken, and shows the reason if not. */
  async command(token: string, command: EventCommand, _label?: string): Promise<boolean> {
    try {
      this.absorb(await call(`${this.path}/commands`, { token, body: command }));
      return true;
    } catch (problem) {
      showProblem(problem);
      return false;
    }
  }

  private run(wanted: boolean): void {
    if (wanted === this.running) return;
    this.running = wanted;
    if (wanted) this.socket?.wake();
    else this.socket?.close();
    this.pollIn(this.socket ? HEAD_START_MS : 0);
  }

  private pollIn(wait: number): void {
    clearTimeout(this.timer);
    if (!this.running) return;
    this.timer = setTimeout(async () => {
      if (this.socket?.ready) this.timer = undefined;
      else this.pollIn(await this.poll());
    }, wait);
  }

  /** Gives the wait before the next. */
  private async poll(): Promise<number> {
    try {
      const response = await send(this.path, { headers: this.etag ? { "If-None-Match": this.etag } : {} });
      if (response.status !== 304) this.absorb(await response.json());
      this.etag = response.headers.get("ETag") ?? "";
      this.offline.value = false;
      return JSON.parse(response.headers.get(LIVE_HEADER) as string).poll;
    } catch (problem) {
      this[problem instanceof Refused && problem.code === "no-event" ? "gone" : "offline"].value = true;
      return OFFLINE_POLL_MS;
    }
  }

  private hear(frame: EventFrame): void {
    const held = this.snapshot.peek();
    if (frame.type === "error") this.socket?.drop();
    else if (frame.type === "snapshot") this.absorb(frame);
    else if (held && frame.version === held.version + 1) this.absorb(patch(held, frame.delta));
    else if (!held || frame.version > held.version) this.socket?.greet();
  }

  private absorb(snapshot: EventSnapshot): void {
    this.offline.value = false;
    if (snapshot.version > (this.snapshot.peek()?.version ?? -1)) this.snapshot.value = snapshot;
  }
}
