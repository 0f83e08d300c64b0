import { DurableObject } from "cloudflare:workers";
import type { Env } from "../../durable/env.ts";

// The bindings name the product's other objects too.
export * from "../../worker/index.ts";

/** The least that a durable move can cost: one row stored and every socket told, with no game and no checks. */
export class Match extends DurableObject<Env> {
  override fetch(_request: Request): Response | Promise<Response> {
    this.ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS log (version INTEGER PRIMARY KEY, move TEXT)");
    const { 0: client, 1: server } = new WebSocketPair();
    this.greet(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  protected greet(socket: WebSocket): void {
    this.ctx.acceptWebSocket(socket);
    socket.send(JSON.stringify({ type: "snapshot", version: 0 }));
  }

  override webSocketMessage(_socket: WebSocket, frame: string): void {
    JSON.parse(frame);
    this.keep(frame);
  }

  protected keep(move: string): void {
    const { version } = this.ctx.storage.sql.exec("INSERT INTO log (move) VALUES (?) RETURNING version", move).one();
    this.announce(version as number);
  }

  protected announce(version: number): void {
    const delta = JSON.stringify({ type: "delta", version, delta: {} });
    for (const listener of this.ctx.getWebSockets()) listener.send(delta);
  }

  override webSocketClose(socket: WebSocket): void {
    if (socket.readyState !== WebSocket.CLOSED) socket.close();
  }
}

export default {
  fetch: (request, env) => env.MATCHES.getByName(new URL(request.url).pathname).fetch(request),
} satisfies ExportedHandler<Env>;
