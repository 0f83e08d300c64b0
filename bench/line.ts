import { once } from "node:events";
import type { Socket } from "node:net";
import { WebSocket } from "ws";
import { withoutCopies } from "../wire/copies.ts";
import { patch } from "../wire/delta.ts";
import { PONG, type ServerFrame } from "../wire/frames.ts";
import type { Move } from "../wire/requests.ts";
import type { Snapshot } from "../wire/snapshot.ts";
import { Progress } from "./progress.ts";

/** A match's socket, asking for deltas as our own page does, with the snapshot that its frames add up to. */
export class Line {
  snapshot!: Snapshot;
  readonly progress = new Progress();
  pongs = 0;
  private wire: Socket | undefined;

  private constructor(readonly socket: WebSocket) {
    socket.on("upgrade", (response) => {
      this.wire = response.socket;
    });
    socket.on("message", (data) => this.hear(String(data)));
    socket.on("error", (error) => this.progress.fail(error));
  }

  static async open(url: string, id: string, token?: string, copies = true): Promise<Line> {
    const line = new Line(new WebSocket(`${url}/api/matches/${id}/socket`, { perMessageDeflate: false }));
    await once(line.socket, "open");
    line.socket.send(JSON.stringify({ type: "hello", token, since: 0, deltas: true, copies }));
    await line.progress.reach(0);
    return line;
  }

  /** Everything that has come over TCP, frame headers included. */
  get bytes(): number {
    return this.wire?.bytesRead ?? 0;
  }

  send(move: Move): void {
    this.tell({ type: "action", ...move });
  }

  tell(frame: object): void {
    this.socket.send(JSON.stringify(frame));
  }

  async close(): Promise<void> {
    this.socket.close(1000);
    await once(this.socket, "close");
  }

  private hear(text: string): void {
    if (text === PONG) {
      this.pongs++;
      return;
    }
    const frame: ServerFrame = JSON.parse(text);
    if (frame.type === "error") this.progress.fail(new Error(`The socket was sent ${text}`));
    if (frame.type === "error" || frame.type === "live") return;
    if (frame.type === "snapshot") this.snapshot = frame;
    else {
      const delta = text.includes('{"$"') ? withoutCopies(frame.delta, this.snapshot) : frame.delta;
      this.snapshot = { ...patch(this.snapshot, delta), version: frame.version };
    }
    this.progress.arrive(frame.version);
  }
}
