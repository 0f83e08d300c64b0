import { signal } from "@preact/signals";
import type { FirstSnapshot } from "../../../common/opening.ts";
import { type Chat, nameOfMessage } from "../../../wire/chat.ts";
import { type Failure, Refused } from "../../../wire/failure.ts";
import type { ChatFrame, ServerFrame } from "../../../wire/frames.ts";
import type { LobbyWish } from "../../../wire/requests.ts";
import {
  type Judging,
  LIVE_HEADER,
  type Live,
  type Position,
  type Return,
  type SentSignal,
  type Snapshot,
} from "../../../wire/snapshot.ts";
import { call, send } from "../../shell/api.ts";
import { clock } from "../../shell/clock.ts";
import { Feed } from "../../shell/feed.ts";
import type { Item } from "../../shell/outbox.ts";
import type { Hello } from "../../shell/socket.ts";
import { Mirror } from "./mirror.ts";

export interface Source {
  id: string;
  token?: string;
  /** Embeds leave the chat alone. */
  chat?: boolean;
  /** How the page would draw the lobby. */
  lobby?(): LobbyWish;
  /** Whether this game's screen wants the view at every version. */
  steps(game: string): boolean;
}

const ACK_PATIENCE_MS = 5000;

/** Keeps a mirror of a match up to date, and carries its actions. */
export class MatchFeed extends Feed<ServerFrame | ChatFrame> {
  readonly mirror = new Mirror();
  readonly presence = signal<Live["presence"]>({});
  readonly judging = signal<Record<string, SentSignal & Judging>>({});
  /** By seat. */
  readonly positions = signal<Record<string, SentSignal & Position>>({});
  readonly returns = signal<Return[]>([]);
  readonly chat = signal<Chat | null>(null);
  readonly signalListeners = new Set<(signal: SentSignal) => void>();
  private wish: LobbyWish | undefined;
  private lobby: { version: number; lang?: string; html?: string } | undefined;
  private etag = "";
  private subscribed = false;
  /** What the socket was last told. */
  private hidden = false;
  private readonly heardSignals = new Set<string>();
  private awaited: { id: string; settle(answer: number | Failure | null): void } | null = null;

  constructor(private readonly source: Source) {
    super(`/api/matches/${source.id}`);
  }

  now(): number {
    return clock.now();
  }

  /** Sends an action and resolves to the version in the answer. If the socket fails, the same id goes over HTTP. */
  async deliver({ id, seat, seen, action }: Item): Promise<number> {
    const move = { id, seat, seen, action };
    const answer = this.hasSocket ? await this.overSocket(move) : null;
    if (typeof answer === "number") return answer;
    if (answer) throw new Refused(answer);
    const path = `${this.path}/actions${this.steps ? "?steps" : ""}`;
    await this.read(await send(path, { token: this.source.token, body: move }));
    this.answered();
    return this.mirror.version;
  }

  absorbFirst({ lobby, ...snapshot }: FirstSnapshot): void {
    this.lobby = { version: snapshot.version, ...lobby };
    this.mirror.absorb(snapshot);
  }

  /** The lobby's HTML, if the page or the socket brought it with this version. */
  lobbyAt(version: number, lang: string): string | undefined {
    return this.lobby?.version === version && this.lobby.lang === lang ? this.lobby.html : undefined;
  }

  /** Says whether the socket took the frame. */
  tell(frame: object): boolean {
    if (this.hasSocket) this.socket?.ask(JSON.stringify(frame));
    return this.hasSocket;
  }

  protected get held(): Snapshot | null {
    return this.mirror.snapshot.peek();
  }

  protected hello(): Hello {
    this.wish = (this.held?.status ?? "lobby") === "lobby" ? this.source.lobby?.() : undefined;
    this.hidden = document.hidden;
    return {
      type: "hello",
      hidden: this.hidden || undefined,
      token: this.source.token,
      since: this.since,
      deltas: true,
      copies: true,
      steps: this.steps,
      lobby: this.wish,
      chat: this.source.chat ? this.chatSince : undefined,
    };
  }

  protected hear(frame: ServerFrame | ChatFrame): boolean {
    if ("lobby" in frame) {
      this.lobby = { version: frame.version, lang: this.wish?.lang, html: frame.lobby };
      frame.lobby = undefined;
    }
    if (frame.type === "chat") {
      this.absorbChat(frame);
      return true;
    }
    const follows = this.mirror.hear(frame);
    if (frame.type === "live") this.absorbLive(frame);
    else if (frame.ack && frame.ack === this.awaited?.id)
      this.awaited.settle(frame.type === "error" ? frame : frame.version);
    return follows;
  }

  protected async poll(): Promise<void> {
    const query = `?since=${this.since}${this.steps ? "&steps" : ""}${document.hidden ? "&hidden" : ""}`;
    const headers: Record<string, string> = this.etag ? { "If-None-Match": this.etag } : {};
    await this.read(await send(this.path + query, { token: this.source.token, headers }));
  }

  /** A frame is billed, so only a subscriber's page sends it. */
  protected override reportSight(): void {
    const { hidden } = document;
    if (this.subscribed && hidden !== this.hidden && this.tell({ type: "sight", hidden })) this.hidden = hidden;
  }

  protected override dropped(code?: number): void {
    this.awaited?.settle(null);
    super.dropped(code);
  }

  private get since(): number {
    return Math.max(this.mirror.version, 0);
  }

  private get steps(): boolean {
    const game = this.mirror.snapshot.peek()?.game;
    return game !== undefined && this.source.steps(game);
  }

  private overSocket(move: { id: string }): Promise<number | Failure | null> {
    return new Promise((resolve) => {
      // A feed that was stopped meanwhile has no socket to drop.
      const patience = setTimeout(() => (this.hasSocket ? this.socket?.drop() : settle(null)), ACK_PATIENCE_MS);
      const settle = (answer: number | Failure | null): void => {
        clearTimeout(patience);
        this.awaited = null;
        resolve(answer);
      };
      this.awaited = { id: move.id, settle };
      this.tell({ type: "action", ...move });
    });
  }

  private async read(response: Response): Promise<void> {
    const snapshot: Snapshot | null = response.status === 304 ? null : await response.json();
    this.etag = response.headers.get("ETag") ?? "";
    const live: Live = JSON.parse(response.headers.get(LIVE_HEADER) as string);
    this.absorbLive(live);
    if (snapshot) this.mirror.absorb(snapshot);
    if (!this.source.chat || (live.chat ?? 0) <= (this.chat.peek()?.mark ?? 0)) return;
    // After a failure the mark is still behind, so the next poll asks again.
    const asking = call<Chat>(`${this.path}/chat?since=${this.chatSince}`, { token: this.source.token });
    asking.then(this.absorbChat, () => {});
  }

  private get chatSince(): number {
    return this.chat.peek()?.messages.at(-1)?.time ?? 0;
  }

  private readonly absorbChat = ({ mark, messages, off, muted }: Chat): void => {
    const held = this.chat.peek();
    if (held && held.mark > mark) return;
    const fresh = new Set(messages.map(nameOfMessage));
    const earlier = held?.messages.filter((message) => !fresh.has(nameOfMessage(message))) ?? [];
    this.chat.value = { mark, messages: [...earlier, ...messages], off, muted };
  };

  private absorbLive({ now, poll, presence, signals, subscribed, returns = [] }: Live): void {
    this.subscribed = subscribed === true;
    if (returns.length + this.returns.peek().length > 0) this.returns.value = returns;
    this.reportSight();
    clock.set(now);
    this.interval = poll;
    this.presence.value = presence;
    for (const signal of signals) {
      const name = JSON.stringify(signal);
      if (this.heardSignals.has(name)) continue;
      this.heardSignals.add(name);
      if (signal.kind === "judging") this.judging.value = { ...this.judging.peek(), [signal.device]: signal };
      if (signal.kind === "position")
        this.positions.value = { ...this.positions.peek(), [signal.seat as string]: signal };
      for (const listener of this.signalListeners) listener(signal);
    }
  }
}
