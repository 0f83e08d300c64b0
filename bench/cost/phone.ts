import { randomUUID } from "node:crypto";
import type { LinkKeys } from "../../common/links.ts";
import type { Random } from "../../rules/game.ts";
import { PING_EVERY_MS } from "../../wire/frames.ts";
import type { Move } from "../../wire/requests.ts";
import { LIVE_HEADER, type Live, type Snapshot } from "../../wire/snapshot.ts";
import { acceptance, botOf, sensibleMove, sightOf } from "../client.ts";
import { Line } from "../line.ts";
import type { Meter } from "../meter.ts";
import { newPhoto } from "./photo.ts";

export type Transport = "sockets" | "polling";

/** What a phone's owner does in the match. */
export type Role = "plays" | "judges" | "hosts" | "follows";

export interface Venue {
  meter: Meter;
  id: string;
  transport: Transport;
  random: Random;
  alsoLoads?: string[];
  sends?(move: Move, snapshot: Snapshot, random: Random): Move;
  photos?: {
    /** Whether a player takes a photo for this move. */
    goWith(move: Move): boolean;
    /** The number of the photo that a referee looks at before this move. */
    behind(move: Move, snapshot: Snapshot): number | null | undefined;
  };
}

/** Where the rules set no pace of their own, a person takes this long over each action. */
const THINKING_MS = { least: 3000, spread: 10_000 };

/** How often the console of a host or a referee asks its socket who is still in contact. */
const PRESENCE_MS = 30_000;

/** One open match page on the simulated clock. It makes the requests that web/match makes, as cost.spec.ts checks. */
export class Phone {
  snapshot: Snapshot | null = null;
  pollsAt = Infinity;
  actsAt = Infinity;
  role: Role = "follows";
  readonly counts = { sent: 0, photos: 0, pings: 0 };
  private keys: LinkKeys = {};
  private line: Line | null = null;
  private greetedAt = 0;
  private etag = "";

  constructor(private readonly venue: Venue) {}

  private get now(): number {
    return this.venue.meter.now as number;
  }

  private get token(): string | undefined {
    return this.keys.token ?? this.keys.host;
  }

  /** Loads the page, whose scripts, styles and pictures are static files and free. A key in a link is asked about first. */
  async open(keys: LinkKeys = {}, inLink = false): Promise<void> {
    const { meter, id, transport, alsoLoads = [] } = this.venue;
    this.keys = keys;
    await this.load(`/m/${id}`);
    if (inLink) await this.load(`/api/matches/${id}?since=0`);
    if (transport === "polling") await this.poll();
    else {
      this.line = await Line.open(meter.url, id, this.token, true, { lang: "en", hosting: Boolean(keys.host) });
      await this.greeted(this.line, inLink);
    }
    for (const path of alsoLoads) await this.load(path);
  }

  /** Takes a seat with a token of its own making, which it then gives to the socket that it has. */
  async claim(seat: string): Promise<string> {
    const { meter, id } = this.venue;
    const [token, version] = [randomUUID(), this.snapshot?.version ?? 0];
    await meter.call(`/api/matches/${id}/seats`, { body: { seats: [seat], name: "Mariana", token } });
    await this.catchUp(version + 1);
    this.keys = { ...this.keys, token };
    this.snapshot = null;
    if (this.line) {
      this.countPings();
      await this.line.greet(token);
      await this.greeted(this.line);
    } else await this.poll();
    return token;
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
    const move = await this.withPhoto(this.venue.sends?.(chosen, snapshot, random) ?? chosen, snapshot);
    this.actsAt = Infinity;
    this.counts.sent++;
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
    if (this.line) this.countPings();
    await this.line?.close();
    this.line = null;
  }

  /** A visitor's page comes with its lobby. One that asked about its key fetches the lobby for that snapshot. */
  private async greeted(line: Line, hadSnapshot = false): Promise<void> {
    this.greetedAt = this.now;
    if (this.role === "hosts" || this.role === "judges") this.pollsAt = this.now + PRESENCE_MS;
    line.hasLobby = !this.token || (line.hasLobby && !hadSnapshot);
    await this.show(line.snapshot);
  }

  /** The runtime answers pings without the object, so the meter never sees them. */
  private countPings(): void {
    this.counts.pings += 1 + Math.floor((this.now - this.greetedAt) / PING_EVERY_MS);
  }

  private async withPhoto(move: Move, snapshot: Snapshot): Promise<Move> {
    const { meter, id, photos } = this.venue;
    const path = `/api/matches/${id}/photos`;
    const shown = photos?.behind(move, snapshot);
    if (shown) await this.load(`${path}/${shown}`);
    if (!photos?.goWith(move)) return move;
    this.counts.photos++;
    const asking = { token: this.token, body: await newPhoto() };
    return { ...move, action: { ...move.action, ...(await meter.call<object>(`${path}?seat=${move.seat}`, asking)) } };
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
    if (snapshot.status === "lobby" && !this.line?.hasLobby) await this.load(`/fragments/m/${snapshot.id}/lobby`);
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
