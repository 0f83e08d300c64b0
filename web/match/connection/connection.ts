import { effect } from "@preact/signals";
import { nanoid } from "nanoid";
import type { LinkKeys } from "../../../common/links.ts";
import type { Typed } from "../../../rules/game.ts";
import { Refused } from "../../../wire/errors.ts";
import type { SentSignal, Signal, Snapshot } from "../../../wire/snapshot.ts";
import { listingOf } from "../../games.ts";
import { call, send } from "../../shell/api.ts";
import { explain } from "../../shell/problems.ts";
import { toast } from "../../shell/Toasts.tsx";
import type { Frame, MatchClient, Unsubscribe } from "../client.ts";
import { texts } from "../texts/index.ts";
import { Feed } from "./feed.ts";
import { keepLastSeen, lastSeen } from "./last.ts";
import { framesOf } from "./mirror.ts";
import { Outbox } from "./outbox.ts";

/** On a connection that neither answers nor fails, the last known state is shown after this long. */
const FALL_BACK_MS = 3000;

function listen<Listener>(listeners: Set<Listener>, listener: Listener): Unsubscribe {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function base64(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => {
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
  });
}

/** A match as one set of keys sees it. Screens get it as a `MatchClient`, once it has a snapshot. */
export class Connection implements MatchClient {
  readonly feed: Feed;
  readonly snapshot: MatchClient["snapshot"];
  readonly log: MatchClient["log"];
  readonly link: MatchClient["link"];
  readonly presence: MatchClient["presence"];
  readonly outbox: MatchClient["outbox"];
  readonly bounced: MatchClient["bounced"];
  readonly hosting: boolean;
  /** The token that the match is seen with. A seat's comes first, which keeps the host's secrets off a player's screen. */
  readonly token: string | undefined;
  /** The game's own sentences, once its screen has loaded. */
  refusal: (code: string) => string | undefined = () => undefined;
  /** Called when this player asks for a rematch that already exists. */
  onRematch: (id: string) => void = () => {};
  private readonly letters: Outbox;
  private readonly undo: Unsubscribe[] = [];

  constructor(
    readonly id: string,
    readonly keys: LinkKeys,
  ) {
    this.token = keys.token ?? keys.host;
    this.hosting = keys.host !== undefined;
    this.feed = new Feed({ id, token: this.token, steps: (game) => listingOf(game)?.steps ?? false });
    this.letters = new Outbox(id);
    this.snapshot = this.feed.mirror.snapshot as MatchClient["snapshot"];
    this.log = this.feed.mirror.log;
    this.link = this.feed.link;
    this.presence = this.feed.presence;
    this.outbox = this.letters.queued;
    this.bounced = this.letters.bounced;
  }

  open(): void {
    const { feed, letters, id, token } = this;
    const fallBack = (): void => {
      const last = feed.mirror.version < 0 && lastSeen(id, token);
      if (last) feed.mirror.absorb(last);
    };
    const patience = setTimeout(fallBack, FALL_BACK_MS);
    let opened = false;
    this.undo.push(
      () => clearTimeout(patience),
      feed.link.subscribe((link) => (link === "offline" ? fallBack() : letters.flush())),
      effect(() => {
        const snapshot = feed.mirror.snapshot.value;
        if (!snapshot) return;
        if (!opened) this.openOutbox(snapshot.you);
        opened = true;
        const later = setTimeout(() => keepLastSeen(snapshot, this.log.peek(), token), 150);
        return () => clearTimeout(later);
      }),
    );
    feed.start();
  }

  close(): void {
    for (const undo of this.undo.splice(0)) undo();
    this.feed.stop();
    this.letters.close();
  }

  onFrame(listener: (frame: Frame<unknown, Typed>) => void): Unsubscribe {
    return listen(this.feed.mirror.listeners, listener);
  }

  onSignal(listener: (signal: SentSignal) => void): Unsubscribe {
    return listen(this.feed.signalListeners, listener);
  }

  async history(from: number): Promise<Frame<unknown, Typed>[]> {
    const path = `${this.feed.path}?since=${Math.max(from - 1, 0)}&steps`;
    const frames = framesOf(await call<Snapshot>(path, { token: this.token }));
    return frames.filter(({ version, view }) => version >= from && view !== null);
  }

  async act(seat: string, action: Typed, photo?: Blob): Promise<boolean> {
    const seen = this.feed.mirror.version;
    return this.letters.add(seat, seen, action, photo && (await base64(photo)));
  }

  async command<Command extends Typed>(command: Command): Promise<boolean> {
    const { commands, rematch } = this.snapshot.peek();
    if (command.type === "rematch" && rematch) {
      this.onRematch(rematch);
      return true;
    }
    const own = commands.includes(command.type);
    const token = own ? this.token : (this.keys.host ?? this.token);
    try {
      const body = { id: nanoid(12), ...command };
      // The answer may be the host's view, so only its version is used.
      const { version } = await call<Snapshot>(`${this.feed.path}/commands`, { token, body });
      if (version > this.feed.mirror.version) await this.feed.refresh();
      return true;
    } catch (problem) {
      toast(this.explain(problem), "problem");
      return false;
    }
  }

  dismissBounced(): void {
    this.letters.bounced.value = [];
  }

  now(): number {
    return this.feed.now();
  }

  signal(seat: string, signal: Signal): void {
    if (this.feed.tell({ type: "signal", seat, signal })) return;
    send(`${this.feed.path}/signals`, { token: this.token, body: { seat, signal } }).then(
      () => this.feed.refresh(),
      (problem) => toast(this.explain(problem), "problem"),
    );
  }

  askPresence(): void {
    this.feed.tell({ type: "live" });
  }

  private async addPhoto(seat: string, body: Blob): Promise<number> {
    return (await call<{ photo: number }>(`${this.feed.path}/photos?seat=${seat}`, { token: this.token, body })).photo;
  }

  async photo(id: number): Promise<Blob> {
    return (await send(`${this.feed.path}/photos/${id}`, { token: this.keys.host ?? this.token })).blob();
  }

  private explain(problem: unknown): string {
    const ownSentence = problem instanceof Refused && problem.failure.status === 422 && this.refusal(problem.code);
    return ownSentence || explain(problem);
  }

  private openOutbox(seats: string[]): void {
    this.letters.open(
      {
        deliver: (letter) => this.feed.deliver(letter),
        upload: (seat, photo) => this.addPhoto(seat, photo),
        refused: (problem, waited) =>
          toast(waited ? texts().movedOn(this.explain(problem)) : this.explain(problem), "problem"),
      },
      seats,
    );
  }
}
