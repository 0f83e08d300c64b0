import { Match as WithRules } from "./rules-floor.ts";

export { default, PushKeys, Save, Tournament } from "./rules-floor.ts";

/** Each seat's frames, by object. They are kept out here, where hibernation does not lose them. */
const recordings = new Map<string, string[][]>();

/** The rules' floor, sending frames that cost it nothing to make. It is posted them, and then the seats connect in order. */
export class Match extends WithRules {
  private readonly name = this.ctx.id.toString();
  private seats: WebSocket[] | undefined;

  override async fetch(request: Request): Promise<Response> {
    if (request.method !== "POST") return super.fetch(request);
    recordings.set(this.name, await request.json());
    return Response.json({});
  }

  protected override greet(socket: WebSocket): void {
    const seat = this.ctx.getWebSockets().length;
    this.ctx.acceptWebSocket(socket, [String(seat)]);
    socket.send(recordings.get(this.name)?.[seat]?.[0] as string);
  }

  protected override announce(version: number): void {
    const frames = recordings.get(this.name) as string[][];
    this.seats ??= frames.flatMap((_, seat) => this.ctx.getWebSockets(String(seat)));
    for (const [seat, socket] of this.seats.entries()) socket.send(frames[seat]?.[version] as string);
  }

  override webSocketClose(socket: WebSocket): void {
    recordings.delete(this.name);
    super.webSocketClose(socket);
  }
}
