import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { LinkKeys } from "../../../common/links.ts";
import type { FirstSnapshot } from "../../../common/opening.ts";
import type { Typed } from "../../../rules/game.ts";
import type { SentSignal, Signal, Snapshot } from "../../../wire/snapshot.ts";
import { listingOf } from "../../games.ts";
import { call, send } from "../../shell/api.ts";
import { language } from "../../shell/language.ts";
import { loadCode } from "../../shell/lazy.tsx";
import { type Item, Outbox } from "../../shell/outbox.ts";
import { showProblem } from "../../shell/problems.ts";
import type { Frame, Link, MatchClient, Queued, Unsubscribe } from "../client.ts";
import { MatchFeed } from "./feed.ts";
import { keepLastSeen, lastSeen } from "./last.ts";
import { framesOf } from "./mirror.ts";
import { Predictions } from "./predictions.ts";
import { type Game, MatchRequests } from "./requests.ts";

/** On a connection that neither answers nor fails, the last known state is shown after this long. */
const FALL_BACK_MS = 3000;
/** The rules are fetched this long after the game's screen, so that they take nothing from its first drawing. */
const RULES_AFTER_MS = 400;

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
  readonly feed: MatchFeed;
  readonly snapshot: MatchClient["snapshot"];
  readonly log: MatchClient["log"];
  readonly presence: MatchClient["presence"];
  readonly judging: MatchClient["judging"];
  readonly positions: MatchClient["positions"];
  readonly requests: Outbox;
  readonly predictions: Predictions;
  readonly unconfirmed: MatchClient["unconfirmed"];
  private readonly unshown = computed(() =>
    this.requests.waiting.value.filter(({ id }) => !this.predictions.ids.value.includes(id)),
  );
  readonly outbox = computed(() => this.unshown.value.filter(({ seat }) => seat) as Queued<Typed>[]);
  readonly waitingCommands = computed(() => this.unshown.value.flatMap(({ seat, action }) => (seat ? [] : [action])));
  readonly trouble = computed(() => this.feed.trouble.value ?? this.requests.trouble.value);
  readonly link = computed(
    (): Link => (this.trouble.value ? "offline" : this.feed.heard.value ? "online" : "connecting"),
  );
  readonly hosting: boolean;
  /** The token that the match is seen with. A seat's comes first, which keeps the host's secrets off a player's screen. */
  readonly token: string | undefined;
  /** The game's screen, once it has loaded. */
  readonly game = signal<Game | null>(null);
  private readonly seated = computed(() => Boolean(this.feed.mirror.snapshot.value?.you.length));
  private readonly destination = new MatchRequests(this);
  private readonly undo: Unsubscribe[] = [];

  constructor(
    readonly id: string,
    readonly keys: LinkKeys,
    readonly hasChat = false,
  ) {
    this.token = keys.token ?? keys.host;
    this.hosting = keys.host !== undefined;
    this.feed = new MatchFeed({
      id,
      token: this.token,
      chat: hasChat && this.token !== undefined,
      steps: (game) => listingOf(game)?.steps ?? false,
      lobby: () => ({ lang: language.peek(), hosting: this.hosting }),
    });
    this.requests = new Outbox(`outbox:${id}`, this.destination);
    this.predictions = new Predictions(this.feed.mirror);
    this.snapshot = this.predictions.snapshot as MatchClient["snapshot"];
    this.log = this.predictions.log;
    this.unconfirmed = this.predictions.unconfirmed;
    this.presence = this.feed.presence;
    this.judging = this.feed.judging;
    this.positions = this.feed.positions;
  }

  /** `first` is a snapshot that the page already has for this token, with all its events. */
  open(first?: FirstSnapshot): void {
    const { feed, id, token } = this;
    if (first) feed.absorbFirst(first);
    const fallBack = (): void => {
      const last = feed.mirror.version < 0 && lastSeen(id, token);
      if (last) feed.mirror.absorb(last);
    };
    const patience = setTimeout(fallBack, FALL_BACK_MS);
    this.undo.push(
      () => clearTimeout(patience),
      feed.trouble.subscribe((trouble) => trouble && fallBack()),
      effect(() => {
        const snapshot = feed.mirror.snapshot.value;
        if (!snapshot) return;
        const later = setTimeout(() => keepLastSeen(snapshot, feed.mirror.log.peek(), token), 150);
        return () => clearTimeout(later);
      }),
      // Without a connection the screen shows what the server is known to have, and the outbox lists the rest.
      effect(() => {
        const underWay = this.link.value === "online" ? this.requests.waiting.value : [];
        untracked(() => this.predictions.keepOnly(underWay.map((item) => item.id)));
      }),
      effect(() => this.loadRules()),
    );
    this.requests.open();
    feed.start();
  }

  close(): void {
    for (const undo of this.undo.splice(0)) undo();
    this.feed.stop();
    this.requests.close();
  }

  onFrame(listener: (frame: Frame<unknown, Typed>) => void): Unsubscribe {
    return listen(this.predictions.listeners, listener);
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
    const words = this.destination.describe(action);
    return this.queue({ seat, seen, action, words, photo: photo && (await base64(photo)) });
  }

  command<Command extends Typed>(command: Command): Promise<boolean> {
    const own = this.snapshot.peek().commands.includes(command.type);
    return this.queue({
      action: command,
      seen: this.feed.mirror.version,
      token: own ? this.token : (this.keys.host ?? this.token),
      words: this.destination.describe(command),
      timely: this.destination.isTimely(command),
    });
  }

  now(): number {
    return this.feed.now();
  }

  signal(seat: string | null, signal: Signal): void {
    const token = seat === null ? this.keys.host : this.token;
    if (token === this.token && this.feed.tell({ type: "signal", seat, signal })) return;
    const sending = send(`${this.feed.path}/signals`, { token, body: { seat, signal } });
    // Nobody pressed anything to send these two, and they are repeated, so they need neither an echo nor an apology.
    if (signal.kind === "judging" || signal.kind === "position") sending.catch(() => {});
    else sending.then(() => this.feed.refresh(), showProblem);
  }

  askPresence(): void {
    this.feed.tell({ type: "live" });
  }

  async picture(id: string): Promise<Blob> {
    return (await send(`${this.feed.path}/pictures/${id}`, { token: this.keys.host ?? this.token })).blob();
  }

  async hostsView(): Promise<unknown> {
    return (await call<Snapshot>(this.feed.path, { token: this.keys.host })).view;
  }

  async deletePhoto(id: number): Promise<void> {
    await send(`${this.feed.path}/photos/${id}`, { method: "DELETE", token: this.keys.host });
    if (!this.feed.hasSocket) await this.feed.refresh();
  }

  async photo(id: number): Promise<Blob> {
    return (await send(`${this.feed.path}/photos/${id}`, { token: this.keys.host ?? this.token })).blob();
  }

  private queue(request: Omit<Item, "id" | "made">): Promise<boolean> {
    const last = (): Item | undefined => this.requests.waiting.peek().at(-1);
    return batch(() => {
      const [before, isNext] = [last()?.id, this.unshown.peek().length === 0 && this.link.peek() === "online"];
      const answer = this.requests.add({ ...request, after: isNext ? before : undefined });
      const item = last();
      // The server gives a photo its number.
      if (isNext && item && item.id !== before && !item.photo) this.predictions.show(item, this.now());
      return answer;
    });
  }

  private loadRules(): Unsubscribe | undefined {
    const rules = this.seated.value && this.game.value?.rules;
    if (!rules) return undefined;
    const leaving = new AbortController();
    const load = async (): Promise<void> => {
      this.predictions.predict = (await loadCode(rules, { signal: leaving.signal })).predict;
    };
    const later = setTimeout(() => load().catch(() => {}), RULES_AFTER_MS);
    return () => {
      clearTimeout(later);
      leaving.abort();
    };
  }
}
