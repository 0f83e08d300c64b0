import { PING, PONG } from "../../wire/frames.ts";

export interface SocketUser<Frame> {
  hello(): object;
  hear(frame: Frame): void;
  /** The socket closed, went silent or never opened. It will be tried again. */
  dropped(): void;
}

const PING_EVERY_MS = 25_000;
/** After a phone sleeps its socket looks open and carries nothing, so anything sent must be answered this soon. */
const PATIENCE_MS = 4000;
const LONGEST_WAIT_MS = 120_000;

type Timer = ReturnType<typeof setTimeout> | undefined;

/** A WebSocket that says hello, notices silence and reconnects. */
export class LiveSocket<Frame> {
  /** The server has answered the hello. */
  ready = false;
  private socket: WebSocket | null = null;
  private attempts = 0;
  private next: Timer;
  private silence: Timer;

  constructor(
    private readonly path: string,
    private readonly user: SocketUser<Frame>,
  ) {}

  /** Connects now, or checks that the connection is still alive. */
  wake(): void {
    if (this.ready) this.ask(PING);
    if (this.socket) return;
    clearTimeout(this.next);
    const socket = new WebSocket(new URL(this.path, location.href).href.replace(/^http/, "ws"));
    this.socket = socket;
    socket.onopen = () => this.greet();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => this.receive(data);
    this.silence = setTimeout(() => this.drop(), 3 * PATIENCE_MS);
  }

  greet(): void {
    this.ask(JSON.stringify(this.user.hello()));
  }

  /** Sends a frame that the server always answers. */
  ask(frame: string): void {
    this.socket?.send(frame);
    this.silence ??= setTimeout(() => this.drop(), PATIENCE_MS);
  }

  close(): void {
    clearTimeout(this.next);
    this.heard();
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = null;
    this.ready = false;
  }

  drop(): void {
    this.close();
    const wait = Math.min(500 * 2 ** this.attempts++, LONGEST_WAIT_MS);
    // A deploy drops everyone at once, and they should not all come back at once.
    this.next = setTimeout(() => this.wake(), wait * (0.5 + Math.random()));
    this.user.dropped();
  }

  private heard(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  private receive(data: string): void {
    this.heard();
    if (!this.ready) {
      this.ready = true;
      this.ping();
    }
    if (data === PONG) this.attempts = 0;
    else this.user.hear(JSON.parse(data));
  }

  private ping(): void {
    this.ask(PING);
    this.next = setTimeout(() => this.ping(), PING_EVERY_MS);
  }
}
