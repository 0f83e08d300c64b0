import { once } from "node:events";
import type { Socket } from "node:net";
import { WebSocket } from "ws";
import { withoutCopies } from "../wire/copies.ts";
import { patch } from "../wire/delta.ts";
import { PONG, type ServerFrame } from "../wire/frames.ts";
import type { LobbyWish, Move } from "../wire/requests.ts";
import type { Snapshot } from "../wire/snapshot.ts";
import { Progress } from "./progress.ts";

/** A match's socket, asking for deltas as our own page does, with the snapshot that its frames add up to. */
export class Line {
  snapshot!: Snapshot;
  readonly progress = new Progress();
  pongs = 0;
  /** The latest version came with the lobby's HTML. */
  hasLobby = false;
  private wire: Socket | undefined;

  private constructor(
    readonly socket: WebSocket,
    private readonly hello: object,
  ) {
    socket.on("upgrade", (response) => {
      this.wire = response.socket;
    });
    socket.on("message", (data) => this.hear(String(data)));
    socket.on("error", (error) => this.progress.fail(error));
  }

  static async open(url: string, id: string, token?: string, copies = true, lobby?: LobbyWish): Promise<Line> {
    const hello = { type: "hello", since: 0, deltas: true, copies, lobby };
    const query = token ? "" : `?${new URLSearchParams({ hello: JSON.stringify(hello) })}`;
    const line = new Line(
      new WebSocket(`${url}/api/matches/${id}/socket${query}`, { perMessageDeflate: false }),
      hello,
    );
    await once(line.socket, "open");
    await (token ? line.greet(token) : line.progress.reach(0));
    return line;
  }

  /** Says whose socket this is from now on. No version may be on its way meanwhile. */
  greet(token: string): Promise<void> {
    this.progress.arrive(-1);
    this.tell({ ...this.hello, token });
    return this.progress.reach(0);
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
    this.hasLobby = frame.lobby !== undefined;
    if (frame.type === "snapshot") this.snapshot = frame;
    else {
      const delta = text.includes('{"$"') ? withoutCopies(frame.delta, this.snapshot) : frame.delta;
      this.snapshot = { ...patch(this.snapshot, delta), version: frame.version };
    }
    this.progress.arrive(frame.version);
  }
}
