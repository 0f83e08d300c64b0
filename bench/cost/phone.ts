import type { Random } from "../../rules/game.ts";
import type { Move } from "../../wire/requests.ts";
import { LIVE_HEADER, type Live, type Snapshot } from "../../wire/snapshot.ts";
import { acceptance, botOf, sensibleMove, sightOf } from "../client.ts";
import { Line } from "../line.ts";
import type { Meter } from "../meter.ts";

export type Transport = "sockets" | "polling";

/** What a phone's owner does in the match. */
export type Role = "plays" | "judges" | "hosts" | "follows";

export interface Venue {
  meter: Meter;
  id: string;
  transport: Transport;
  random: Random;
  alsoLoads: string[] | undefined;
  sends?(move: Move, snapshot: Snapshot, random: Random): Move;
}

/** Where the rules set no pace of their own, a person takes this long over each action. */
const THINKING_MS = { least: 3000, spread: 10_000 };

/** How often the console of a host or a referee asks its socket who is still in contact. */
const PRESENCE_MS = 30_000;

/** One open match page on the simulated clock. It makes the requests that web/match makes. */
export class Phone {
  snapshot: Snapshot | null = null;
  pollsAt = Infinity;
  actsAt = Infinity;
  role: Role = "follows";
  private token: string | undefined;
  private line: Line | null = null;
  private etag = "";

  constructor(private readonly venue: Venue) {}

  private get now(): number {
    return this.venue.meter.now as number;
  }

  /** Loads the page. Its scripts, styles and pictures are static files, which are free. */
  async open(token?: string): Promise<void> {
    await this.load(`/m/${this.venue.id}`);
    await this.connect(token);
    for (const path of this.venue.alsoLoads ?? []) await this.load(path);
  }

  /** A page connects again when it gets a token. */
  async connect(token?: string): Promise<void> {
    const { meter, id, transport } = this.venue;
    await this.close();
    this.token = token;
    this.snapshot = null;
    if (transport === "polling") return this.poll();
    this.line = await Line.open(meter.url, id, token);
    if (this.role === "hosts" || this.role === "judges") this.pollsAt = this.now + PRESENCE_MS;
    await this.show(this.line.snapshot);
  }

  async catchUp(version: number): Promise<void> {
    if (!this.line) return;
    await this.line.progress.reach(version);
    await this.show(this.line.snapshot);
  }

  async poll(): Promise<void> {
    if (this.line) {
      this.pollsAt = this.now + PRESENCE_MS;
      return this.line.tell({ type: "live" });
    }
    const path = `/api/matches/${this.venue.id}?since=${this.snapshot?.version ?? 0}`;
    await this.read(await this.venue.meter.send(path, { token: this.token, headers: { "If-None-Match": this.etag } }));
  }

  async act(): Promise<void> {
    const { meter, id, random } = this.venue;
    const snapshot = this.snapshot as Snapshot;
    const chosen = (this.role === "judges" && acceptance(snapshot)) || sensibleMove(snapshot, random, this.now);
    const move = this.venue.sends?.(chosen, snapshot, random) ?? chosen;
    this.actsAt = Infinity;
    if (this.role === "judges") await this.announce(move);
    if (this.line) {
      this.line.send(move);
      return this.line.progress.reach(move.seen + 1);
    }
    const response = await meter.send(`/api/matches/${id}/actions`, { token: this.token, body: move });
    if (response.status !== 409 && response.status !== 422) return this.read(response);
    // The match had moved on since the last poll.
    await response.text();
    await this.poll();
  }

  async close(): Promise<void> {
    await this.line?.close();
    this.line = null;
  }

  /** A referee tells the others which claim they have open. */
  private async announce({ seat, action }: Move): Promise<void> {
    const { meter, id } = this.venue;
    const body = { seat, signal: { kind: "judging", claim: action.claim, device: "bench" } };
    if (this.line) this.line.tell({ type: "signal", ...body });
    else await meter.send(`/api/matches/${id}/signals`, { token: this.token, body });
  }

  private async load(path: string): Promise<void> {
    const response = await this.venue.meter.send(path, { token: this.token });
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    await response.text();
  }

  private async read(response: Response): Promise<void> {
    if (response.status >= 400) throw new Error(`${response.url} answered ${await response.text()}`);
    const { poll }: Live = JSON.parse(response.headers.get(LIVE_HEADER) as string);
    this.pollsAt = this.now + poll;
    this.etag = response.headers.get("ETag") ?? "";
    if (response.status === 200) await this.show((await response.json()) as Snapshot);
  }

  private async show(snapshot: Snapshot): Promise<void> {
    if (snapshot.version === this.snapshot?.version) return;
    this.snapshot = snapshot;
    if (snapshot.status === "lobby") await this.load(`/fragments/m/${snapshot.id}/lobby`);
    const { least, spread } = THINKING_MS;
    const afterThinking = (): number => this.now + least + this.venue.random(spread + 1);
    if (this.role === "judges") {
      // Other teams' moves do not make a referee start again.
      this.actsAt = acceptance(snapshot) ? Math.min(this.actsAt, afterThinking()) : Infinity;
      return;
    }
    const sight = this.role === "plays" ? sightOf(snapshot) : null;
    const due = (sight && botOf(snapshot).due(sight)) ?? Infinity;
    this.actsAt = due === 0 ? afterThinking() : Math.max(due, this.now);
  }
}
