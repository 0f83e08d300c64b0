import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import type { Typed } from "../../rules/game.ts";
import { Mirror } from "../../web/match/connection/mirror.ts";
import type { ServerFrame } from "../../wire/frames.ts";
import type { Move } from "../../wire/requests.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { type Asking, type Client, newMove } from "../client.ts";
import type { Weather } from "./weather.ts";

/** What all the soak's players share. */
export interface World {
  client: Client;
  weather: Weather;
  faults: string[];
  acknowledged: number;
  refused: number;
}

const THINK_MS = 600;
const POLL_MS = 1500;
const RETRY_MS = 1200;

/** One seat's client. It keeps the page's own mirror of the match, and sends each move until it is answered. */
export class Player {
  readonly mirror = new Mirror();
  /** The ids of the moves that the server said it had taken. */
  readonly acknowledged = new Set<string>();
  private present = true;
  private socket: WebSocket | null = null;
  private etag = "";
  private unanswered: Move | null = null;
  private readonly copies: Promise<void>[] = [];

  constructor(
    private readonly world: World,
    private readonly path: string,
    readonly seat: string,
    readonly token: string,
    private readonly transport: "socket" | "poll",
  ) {}

  /** Ends when the weather calms or the match is over, once every copy of every move has landed or been lost. */
  async play(): Promise<void> {
    const { weather } = this.world;
    this.follow();
    while (!weather.calm && this.mirror.snapshot.peek()?.status !== "finished") {
      await weather.pause(THINK_MS);
      const actions = this.mirror.snapshot.peek()?.actions[this.seat];
      if (actions)
        await this.deliver(newMove(this.seat, this.mirror.version, actions[weather.random(actions.length)] as Typed));
    }
    await Promise.all(this.copies);
  }

  leave(): void {
    this.present = false;
    this.socket?.terminate();
  }

  private async follow(): Promise<void> {
    while (this.present) {
      await (this.transport === "socket" ? this.listen() : this.poll());
      await this.world.weather.pause(2 * POLL_MS);
    }
  }

  private async deliver(move: Move): Promise<void> {
    const { weather } = this.world;
    this.unanswered = move;
    while (this.unanswered) {
      const sent = [this.send(move), ...(weather.strikes("repeated") ? [this.send(move)] : [])];
      if (weather.strikes("repeated late")) this.copies.push(weather.pause(5000).then(() => this.post(move)));
      await Promise.all(sent);
      for (let waited = 0; this.unanswered && waited < RETRY_MS; waited += 50) await sleep(50);
    }
  }

  private async send(move: Move): Promise<void> {
    if (!(await this.world.weather.carries())) return;
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify({ type: "action", ...move }));
    else await this.post(move);
  }

  private async post(move: Move): Promise<void> {
    const known = this.acknowledged.has(move.id);
    const status = await this.request("/actions", { body: move });
    if (status && known && status !== 200) this.fault(`the repeat of an acknowledged action got a ${status}`);
    if (status) this.answered(move.id, status);
  }

  private async poll(): Promise<void> {
    if (!(await this.world.weather.carries())) return;
    await this.request(`?since=${Math.max(0, this.mirror.version)}`, { headers: { "If-None-Match": this.etag } });
  }

  /** Gives the status, or null if no answer came. */
  private async request(ending: string, asking: Asking): Promise<number | null> {
    const answer = await this.world.client
      .send(this.path + ending, { token: this.token, ...asking })
      .then(async (response) => ({ response, text: await response.text() }))
      .catch(() => null);
    if (!answer || this.world.weather.strikes("unanswered")) return null;
    const { status, headers } = answer.response;
    if (status === 200) {
      this.etag = headers.get("ETag") ?? "";
      this.mirror.absorb(JSON.parse(answer.text) as Snapshot);
    } else if (![304, 409, 422].includes(status)) this.fault(`${ending} got a ${status}: ${answer.text}`);
    return status;
  }

  /** Lasts as long as one connection does. */
  private listen(): Promise<unknown> {
    const socket = new WebSocket(`${this.world.client.url}${this.path}/socket`);
    const hello = { type: "hello", token: this.token, since: Math.max(0, this.mirror.version), deltas: true };
    this.socket = socket;
    socket.on("open", () => socket.send(JSON.stringify(hello)));
    socket.on("message", (data) => {
      if (!this.world.weather.strikes("deafened")) return this.hear(JSON.parse(String(data)));
      // Like a phone that loses its signal: what it sends may still arrive, and it notices only later.
      socket.removeAllListeners("message");
      this.world.weather.pause().then(() => socket.terminate());
    });
    // A close follows every error.
    socket.on("error", () => {});
    return new Promise((closed) => socket.on("close", closed));
  }

  private hear(frame: ServerFrame): void {
    if (frame.type === "live") return;
    if (!this.mirror.hear(frame)) this.fault(`the socket skipped a version after ${this.mirror.version}`);
    const status = frame.type === "error" ? frame.status : 200;
    if (![200, 409, 422].includes(status)) this.fault(`the socket was sent ${JSON.stringify(frame)}`);
    if (frame.ack) this.answered(frame.ack, status);
  }

  private answered(id: string, status: number): void {
    if (status === 200 && !this.acknowledged.has(id)) {
      this.acknowledged.add(id);
      this.world.acknowledged++;
    }
    if (this.unanswered?.id !== id) return;
    this.unanswered = null;
    if (status !== 200) this.world.refused++;
  }

  private fault(what: string): void {
    this.world.faults.push(`${this.path}, ${this.seat}: ${what}`);
  }
}
