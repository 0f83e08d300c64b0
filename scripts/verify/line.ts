import { once } from "node:events";
import WebSocket from "ws";
import type { ServerFrame } from "../../wire/frames.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { Finding, jsonIn, refused, type Site } from "./site.ts";

export const SOCKETS_BLOCKED = "sockets-blocked";

const blocked = (what: string): Finding =>
  new Finding(
    `WebSockets are blocked: ${what}. Pages will poll instead, which is slower and spends far more quota. Try from another network, to learn whether it is this one or the site.`,
    false,
    SOCKETS_BLOCKED,
  );

type Heard = Snapshot & { ack?: string };

/** A socket on a match. */
export class Line {
  private readonly socket: WebSocket;
  private latest?: Heard;
  private failure?: Finding;
  private readonly news = new EventTarget();

  constructor(
    private readonly site: Site,
    path: string,
    token?: string,
  ) {
    this.socket = new WebSocket(new URL(`${path}/socket`, site.url).href.replace("http", "ws"))
      .on("open", () => this.send({ type: "hello", token }))
      .on("message", (data) => this.hear(jsonIn(String(data))))
      .on("error", ({ message }) => this.fail(blocked(`the connection failed (${message})`)))
      .on("close", (code) => this.fail(blocked(`the connection was closed (code ${code})`)));
  }

  send(frame: object): void {
    this.socket.send(JSON.stringify(frame));
  }

  /** The match once it is as `wanted`. */
  async until(
    wanted: (heard: Heard) => boolean,
    late = blocked("nothing came through"),
    patienceMs = this.site.patienceMs,
  ): Promise<Snapshot> {
    const patience = AbortSignal.timeout(patienceMs);
    const signal = AbortSignal.any([this.site.stop, patience]);
    while (!(this.latest && wanted(this.latest))) {
      if (this.failure) throw this.failure;
      await once(this.news, "news", { signal }).catch(() => {
        throw patience.aborted ? late : this.site.stop.reason;
      });
    }
    return this.latest;
  }

  close(): void {
    this.socket.terminate();
  }

  private hear(frame?: ServerFrame): void {
    if (frame?.type === "error") this.fail(refused(frame.error));
    if (frame?.type === "snapshot") this.latest = frame;
    this.news.dispatchEvent(new Event("news"));
  }

  private fail(finding: Finding): void {
    this.failure ??= finding;
    this.news.dispatchEvent(new Event("news"));
  }
}
