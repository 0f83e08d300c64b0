import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { patch } from "../../wire/delta.ts";
import type { EventFrame, EventSnapshot } from "../../wire/event.ts";
import type { EventCommandInput } from "../../wire/event-requests.ts";
import { LIVE_HEADER } from "../../wire/snapshot.ts";
import { call, send } from "../shell/api.ts";
import { clock } from "../shell/clock.ts";
import { Feed } from "../shell/feed.ts";
import { Outbox } from "../shell/outbox.ts";
import { sentenceFor } from "../shell/problems.ts";
import type { Hello } from "../shell/socket.ts";

/** An event's one connection, for as long as it is seen. */
export class EventFeed extends Feed<EventFrame> {
  readonly snapshot = signal<EventSnapshot | null>(null);
  readonly gone = computed(() => this.ended.value !== null);
  readonly outbox: Outbox;
  private etag = "";
  /** The token of a team that wants notices. */
  private team: string | undefined;
  /** The token that the socket was last told. */
  private said: string | undefined;
  private socketBuild: string | undefined;

  constructor(readonly id: string) {
    super(`/api/events/${id}`);
    this.outbox = new Outbox(`outbox:event:${id}`, {
      owns: () => true,
      ready: () => this.reachable,
      version: () => this.snapshot.value?.version ?? -1,
      deliver: async ({ id, token, action }) =>
        this.absorb(await call(`${this.path}/commands`, { token, body: { ...action, id } })),
      sentence: sentenceFor,
    });
  }

  /** Returns a way to stop. A command that is waiting keeps it going unseen. */
  follow(seen: ReadonlySignal<boolean>): () => void {
    this.outbox.open();
    const unwatch = effect(() => {
      const wanted = seen.value || this.outbox.waiting.value.length > 0;
      untracked(() => (wanted ? this.start() : this.stop()));
    });
    return () => {
      unwatch();
      this.outbox.close();
      this.stop();
    };
  }

  /** Says whether it was taken. */
  command(token: string, command: EventCommandInput, words?: string): Promise<boolean> {
    return this.outbox.add({ action: command, token, words, seen: 0, timely: true });
  }

  /** While this page is in sight, that team is not pushed. */
  lookAs(team: string | undefined): void {
    this.team = team;
    this.reportSight();
  }

  private get looker(): string | undefined {
    return document.hidden ? undefined : this.team;
  }

  protected override reportSight(): void {
    if (this.hasSocket && this.said !== this.looker) this.socket?.greet();
  }

  protected get held(): EventSnapshot | null {
    return this.snapshot.peek();
  }

  protected hello(): Hello {
    this.said = this.looker;
    return { type: "hello", token: this.said, clock: true };
  }

  protected hear(frame: EventFrame): boolean {
    if (frame.type === "snapshot") {
      if (frame.now) clock.set(frame.now);
      this.socketBuild = frame.build;
      this.absorb(frame);
      this.reportSight();
    }
    if (frame.type !== "delta") return true;
    const { held } = this;
    if (!held || held.build !== this.socketBuild) return false;
    if (frame.version === held.version + 1) this.absorb(patch(held, frame.delta));
    return frame.version <= held.version + 1;
  }

  protected async poll(): Promise<void> {
    const response = await send(this.path, {
      token: this.looker,
      headers: this.etag ? { "If-None-Match": this.etag } : {},
    });
    const { now, poll } = JSON.parse(response.headers.get(LIVE_HEADER) as string);
    clock.set(now);
    this.interval = poll;
    if (response.status !== 304) this.absorb(await response.json());
    this.etag = response.headers.get("ETag") ?? "";
  }

  private absorb(snapshot: EventSnapshot): number {
    const { version = -1, build } = this.held ?? {};
    if (snapshot.version > version || (snapshot.version === version && snapshot.build !== build))
      this.snapshot.value = snapshot;
    return snapshot.version;
  }
}
