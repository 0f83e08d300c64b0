import { refuse } from "../wire/errors.ts";
import { PING, PONG } from "../wire/frames.ts";
import { LIMITS } from "../wire/limits.ts";
import { parseJson } from "../wire/requests.ts";

/** An object's hibernating sockets, each with what it said in its first frame. That survives hibernation. */
export class Sockets<Listener> {
  private known: Map<WebSocket, Listener> | undefined;

  constructor(private readonly ctx: DurableObjectState) {
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /** Only those that have been greeted. The others are sent nothing. */
  get listeners(): Map<WebSocket, Listener> {
    this.known ??= new Map(
      this.ctx.getWebSockets().flatMap((socket) => {
        const listener: Listener | null = socket.deserializeAttachment();
        return listener ? [[socket, listener] as const] : [];
      }),
    );
    return this.known;
  }

  accept(): Response {
    if (this.ctx.getWebSockets().length >= LIMITS.sockets) throw refuse("too-many-sockets");
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  greet(socket: WebSocket, listener: Listener): void {
    socket.serializeAttachment(listener);
    this.listeners.set(socket, listener);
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
