import { signal } from "@preact/signals";
import { type LinkKeys, matchPath } from "../../common/links.ts";
import { playerName } from "../../common/names.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { forgetMatch, keep, keepKeys, keptMatch, keysOf } from "../shell/keyring.ts";
import { language } from "../shell/language.ts";
import { newToken } from "../shell/matches.ts";
import { toast } from "../shell/Toasts.tsx";
import { Connection } from "./connection/connection.ts";
import { forgetLastSeen } from "./connection/last.ts";
import { texts } from "./texts/index.ts";

function keysInAddress(): LinkKeys {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [token, view, host] = ["token", "view", "host"].map((name) => fragment.get(name)?.match(/^[\w.~+/=-]+/)?.[0]);
  return { token, view, host };
}

/** This page's stay at one match: which keys it holds, and a connection that follows them. */
export class Sitting {
  readonly connection = signal<Connection | null>(null);
  readonly gone = signal(false);
  private spareToken = newToken();
  private unwatch: (() => void)[] = [];

  /** A `spectator` ignores the browser's keys, as a projector must. */
  constructor(
    readonly id: string,
    private readonly spectator = false,
  ) {}

  begin(): void {
    this.hold(keysInAddress());
    addEventListener("hashchange", () => this.hold(keysInAddress()));
  }

  /** The token to claim a seat with. The browser brings its own, so that a claim whose answer is lost can be repeated. */
  claimToken(): string {
    const connection = this.connection.peek();
    return (connection?.feed.mirror.snapshot.peek()?.you.length && connection.keys.token) || this.spareToken;
  }

  /** A claim can bring a revoked token back, so the old connection goes, with any refusal still on its way to it. */
  claimed(token: string): void {
    this.hold({ token }, true);
  }

  /** Adds keys to the browser's. They leave the address, unless it is the only place that can keep them. */
  hold(keys: LinkKeys, afresh = false): void {
    const stored = this.spectator || keepKeys(this.id, keys);
    const held = this.spectator ? {} : keysOf(this.id);
    const fragment = stored ? "" : new URL(matchPath(this.id, held), location.href).hash;
    if (fragment !== location.hash) history.replaceState(null, "", location.pathname + location.search + fragment);
    const current = this.connection.peek()?.keys;
    if (afresh || !current || current.token !== held.token || current.host !== held.host) this.connect(held);
  }

  private connect(keys: LinkKeys): void {
    for (const unwatch of this.unwatch) unwatch();
    this.connection.peek()?.close();
    const connection = new Connection(this.id, keys);
    connection.open();
    this.connection.value = connection;
    this.unwatch = [
      connection.feed.mirror.snapshot.subscribe((snapshot) => snapshot && this.note(snapshot)),
      connection.feed.ended.subscribe((why) => why && queueMicrotask(() => this.lose(connection, why))),
    ];
  }

  private note({ game, title, status, seats, score, expiresAt }: Snapshot): void {
    if (this.spectator) return;
    const names = seats.filter(({ name }) => name !== null).map((seat) => playerName(seat, language.peek()));
    const summary = { game, title, status, names: [...new Set(names)], score, seenAt: Date.now(), expiresAt };
    keep(this.id, { summary });
  }

  private lose(connection: Connection, why: "bad-token" | "no-match"): void {
    forgetLastSeen(this.id);
    if (why === "no-match") {
      connection.close();
      forgetMatch(this.id);
      this.gone.value = true;
      return;
    }
    const { tokens, hostToken } = keptMatch(this.id);
    keep(this.id, {
      tokens: tokens.filter((token) => token !== connection.token),
      hostToken: hostToken === connection.token ? undefined : hostToken,
    });
    this.spareToken = newToken();
    // In the lobby, the seat list itself shows what happened.
    if (connection.feed.mirror.snapshot.peek()?.status !== "lobby") toast(texts().linkRevoked, "problem");
    this.hold({});
  }
}
