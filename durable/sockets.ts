import { refuse } from "../wire/errors.ts";
import type { Failure } from "../wire/failure.ts";
import { CLOSED, GAVE_WAY, PING, PONG } from "../wire/frames.ts";
import { LIMITS } from "../wire/limits.ts";
import { parseJson } from "../wire/requests.ts";

/** Room beyond the limit for sockets that have yet to say whose they are, and how long they have to say it. */
const SILENT_SOCKETS = 100;
const SILENT_MS = 60_000;

/** A socket that used to ping and then stopped for this long belongs to a phone that fell asleep. */
export const PING_LAPSE_MS = 90_000;
/** How late a poll may be before its client counts as gone. */
export const POLL_GRACE_MS = 5000;

const CLOSE_CODES: Record<string, number> = { "bad-token": CLOSED.badToken, "too-many-sockets": GAVE_WAY };

export interface Listener {
  /** The stored form of its token; null for a watcher. */
  key: string | null;
  /** Its page has said that it is out of sight. */
  hidden?: boolean;
}

/** An object's hibernating sockets, each with what it said in its first frame. That survives hibernation. */
export class Sockets<Heard extends Listener> {
  private known: Map<WebSocket, Heard> | undefined;

  constructor(private readonly ctx: DurableObjectState) {
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /** Only those that have been greeted. The others are sent nothing. */
  get listeners(): Map<WebSocket, Heard> {
    this.known ??= new Map(
      this.ctx.getWebSockets().flatMap((socket) => {
        const listener: Heard | null = socket.deserializeAttachment();
        return listener ? [[socket, listener] as const] : [];
      }),
    );
    return this.known;
  }

  /** Gives the object's end and the client's. */
  accept(origin: string): [server: WebSocket, client: WebSocket] {
    this.closeSilent();
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server, [String(Date.now()), origin]);
    return [server, client];
  }

  /** The address that it connected to. One that an earlier release accepted has none. */
  originOf(socket: WebSocket): string {
    return this.ctx.getTags(socket)[1] ?? "";
  }

  /** Past the limit, the newest socket of whoever has the most gives way. All watchers count as one. */
  greet(socket: WebSocket, listener: Heard): void {
    socket.serializeAttachment(listener);
    this.listeners.set(socket, listener);
    if (this.listeners.size <= LIMITS.sockets) return;
    const groups = [...Map.groupBy(this.listeners, ([, { key }]) => key).values()];
    const largest = groups.reduce((most, group) => (group.length > most.length ? group : most));
    const [last] = largest.at(-1) as [WebSocket, Heard];
    if (last === socket) {
      this.listeners.delete(socket);
      throw refuse("too-many-sockets");
    }
    this.close(last, GAVE_WAY, "too-many-sockets");
  }

  /** Answers a frame that failed, and closes the socket if no other could succeed. */
  fail(socket: WebSocket, failure: Failure, ack?: string): void {
    this.send(socket, JSON.stringify({ type: "error", ack, ...failure }));
    const code = CLOSE_CODES[failure.error.code];
    if (code) this.close(socket, code, failure.error.code);
  }

  /** No timer may run in an object, so it is the next arrival that clears them away. */
  private closeSilent(): void {
    const silent = this.ctx
      .getWebSockets()
      .filter((socket) => !this.listeners.has(socket) && socket.readyState === WebSocket.OPEN)
      .map((socket) => ({ socket, since: Number(this.ctx.getTags(socket)[0] ?? 0) }))
      .sort((one, other) => other.since - one.since);
    const room = LIMITS.sockets + SILENT_SOCKETS - this.listeners.size - 1;
    for (const [place, { socket, since }] of silent.entries()) {
      if (place >= room || Date.now() - since > SILENT_MS) this.close(socket, GAVE_WAY, "no-hello");
    }
  }

  /** When the client last sent `PING`, if it ever has. */
  lastPing(socket: WebSocket): number | undefined {
    return this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime();
  }

  /** A socket can die at any moment, and that must not stop the others from hearing. */
  send(socket: WebSocket, frame: string): void {
    try {
      socket.send(frame);
    } catch {
      this.listeners.delete(socket);
    }
  }

  /** Also answers a client's own close frame, whatever code it came with. */
  close(socket: WebSocket, code = 1000, reason = ""): void {
    this.listeners.delete(socket);
    if (socket.readyState === WebSocket.CLOSED) return;
    socket.serializeAttachment(null);
    socket.close(code, reason);
  }

  closeAll(code: number, reason: string): void {
    for (const socket of this.ctx.getWebSockets()) this.close(socket, code, reason);
  }
}

export function readFrame(message: string | ArrayBuffer): Record<string, unknown> {
  if (typeof message !== "string") throw refuse("bad-json", "Frames are text.");
  if (message.length > LIMITS.bodyBytes) throw refuse("too-large");
  const frame = parseJson(message);
  if (typeof frame !== "object" || frame === null || Array.isArray(frame))
    throw refuse("bad-request", "A frame is an object.");
  return frame as Record<string, unknown>;
}

/** The first frame, if a socket's address carries it. Addresses get logged, so a token may not travel that way. */
export function helloIn({ searchParams }: URL): string | undefined {
  const text = searchParams.get("hello");
  if (text === null) return undefined;
  const frame = readFrame(text);
  if (frame.token) throw refuse("bad-request", "hello: Send a token in a frame, not in the address.");
  return JSON.stringify({ ...frame, type: "hello" });
}
