import type { ReadonlySignal } from "@preact/signals";
import type { LinkKeys } from "../../../common/links.ts";
import type { Typed } from "../../../rules/game.ts";
import { Refused } from "../../../wire/failure.ts";
import type { Snapshot } from "../../../wire/snapshot.ts";
import type { GameScreen } from "../../listing.ts";
import { call } from "../../shell/api.ts";
import type { Destination, Item } from "../../shell/outbox.ts";
import { sentenceFor } from "../../shell/problems.ts";
import { troubleOf } from "../../shell/trouble.ts";
import type { MatchClient } from "../client.ts";
import { texts } from "../texts.ts";
import type { MatchFeed } from "./feed.ts";
import type { Predictions } from "./predictions.ts";

export type Game = GameScreen<unknown, Typed, Typed, Typed>;

interface Sender extends MatchClient {
  feed: MatchFeed;
  predictions: Predictions;
  keys: LinkKeys;
  token: string | undefined;
  game: ReadonlySignal<Game | null>;
}

const TIMELY = ["undo", "resign", "free-seat"];

/** The words for a command that every game has. */
const commonWords = ({ type }: Typed): string | undefined => (texts().commands as Record<string, string>)[type];

/** How the outbox reaches a match, and speaks of it in the game's words. */
export class MatchRequests implements Destination {
  constructor(private readonly match: Sender) {}

  describe(request: Typed): string | undefined {
    return commonWords(request) ?? this.match.game.peek()?.describe?.(request, this.match);
  }

  isTimely({ type }: Typed): boolean {
    return [...TIMELY, ...(this.match.game.peek()?.timely ?? [])].includes(type);
  }

  owns({ seat, token }: Item): boolean {
    const { feed, keys } = this.match;
    if (seat) return feed.mirror.snapshot.value?.you.includes(seat) ?? false;
    return token === this.match.token || token === keys.host;
  }

  /** An action waits for the game's screen, which alone knows what a refusal means. */
  ready({ seat }: Item): boolean {
    return this.match.feed.reachable && (!seat || this.match.game.value !== null);
  }

  version(): number {
    return this.match.feed.mirror.snapshot.value?.version ?? -1;
  }

  deliver(item: Item): Promise<number> {
    return this.catchingUp(item.seat ? this.match.feed.deliver(item) : this.command(item));
  }

  async upload({ seat }: Item, body: Blob): Promise<number> {
    const { feed, token } = this.match;
    return (await this.catchingUp(call<{ photo: number }>(`${feed.path}/photos?seat=${seat}`, { token, body }))).photo;
  }

  waitsOut(code: string): boolean {
    return this.match.game.peek()?.waitsOut?.includes(code) ?? false;
  }

  explain({ action, seat, seen, made }: Item, code: string): string | undefined {
    if (commonWords(action)) return undefined;
    return this.match.game.peek()?.explain?.(action, code, this.match, { seat, seen: made?.seen ?? seen });
  }

  sentence(code: string): string {
    return this.match.game.value?.refusal(code) ?? sentenceFor(code);
  }

  private async command({ id, action, token }: Item): Promise<number> {
    const { feed } = this.match;
    // The answer may be the host's view, so only its version is used.
    const { version } = await call<Snapshot>(`${feed.path}/commands`, { token, body: { ...action, id } });
    if (version > feed.mirror.version) await feed.refresh();
    return version;
  }

  /** The reason for a refusal is in the log, which must hold no predictions and be read to its end. */
  private async catchingUp<Answer>(answer: Promise<Answer>): Promise<Answer> {
    try {
      return await answer;
    } catch (problem) {
      const { feed, predictions } = this.match;
      predictions.keepOnly([]);
      if (problem instanceof Refused && !troubleOf(problem) && !feed.hasSocket) await feed.refresh();
      throw problem;
    }
  }
}
