import { GAVE_WAY, PING, PING_EVERY_MS, PONG } from "../../wire/frames.ts";

export type Hello = { type: "hello"; token?: string } & Record<string, unknown>;

export interface SocketUser {
  hello(): Hello;
  hear(frame: { type: string }): void;
  /** The socket closed, went silent or never opened. It will be tried again. */
  dropped(code?: number): void;
}

/** After a phone sleeps its socket looks open and carries nothing, so anything sent must be answered this soon. */
const PATIENCE_MS = 4000;
const LONGEST_WAIT_MS = 120_000;
const TAKEN_OVER = "taken-over";

type Timer = ReturnType<typeof setTimeout> | undefined;

/** A WebSocket that says hello, notices silence and reconnects. */
export class LiveSocket {
  /** The server has accepted the latest hello. */
  ready = false;
  private socket: WebSocket | null = null;
  private attempts = 0;
  /** It gave way to others, and stays away until its wait is over. */
  private yielding = false;
  /** It was taken over, and what comes before the answer to its hello was meant for its last user. */
  private inherited = false;
  private next: Timer;
  private silence: Timer;

  constructor(
    private readonly path: string,
    private readonly user: SocketUser,
  ) {}

  /** Connects now, or checks that the connection is still alive. */
  wake(): void {
    if (this.ready) this.ask(PING);
    if (this.socket || this.yielding) return;
    clearTimeout(this.next);
    const hello = this.user.hello();
    // A hello in the address saves a round trip and a billed request, but addresses get logged and a token must not be.
    const query = hello.token ? "" : `?${new URLSearchParams({ hello: JSON.stringify(hello) })}`;
    const socket = new WebSocket(new URL(this.path + query, location.href).href.replace(/^http/, "ws"));
    if (hello.token) socket.onopen = () => this.greet();
    this.listenTo(socket);
    this.silence = setTimeout(() => this.drop(), 3 * PATIENCE_MS);
  }

  /** Says hello on another's connection, if that is in working order, instead of opening one. */
  takeOver(other: LiveSocket): void {
    if (!other.socket || !other.ready) return;
    this.listenTo(other.socket);
    other.socket = null;
    other.close();
    this.inherited = true;
    this.greet();
  }

  greet(): void {
    this.ready = false;
    this.ask(JSON.stringify({ ...this.user.hello(), ack: this.inherited ? TAKEN_OVER : undefined }));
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
    this.ready = this.yielding = this.inherited = false;
  }

  drop(code?: number): void {
    this.close();
    this.yielding = code === GAVE_WAY;
    const wait = this.yielding ? LONGEST_WAIT_MS : Math.min(500 * 2 ** this.attempts++, LONGEST_WAIT_MS);
    const again = (): void => {
      this.yielding = false;
      this.wake();
    };
    // A deploy drops everyone at once, and they should not all come back at once.
    this.next = setTimeout(again, wait * (0.5 + Math.random()));
    this.user.dropped(code);
  }

  private listenTo(socket: WebSocket): void {
    this.socket = socket;
    socket.onclose = ({ code }) => this.drop(code);
    socket.onmessage = ({ data }) => this.receive(data);
  }

  private heard(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  private receive(data: string): void {
    const frame = data === PONG ? { type: PONG } : JSON.parse(data);
    this.inherited &&= frame.ack !== TAKEN_OVER && frame.type !== "error";
    if (this.inherited) return;
    this.heard();
    if (frame.type === PONG) {
      this.attempts = 0;
      return;
    }
    if (!this.ready && frame.type === "snapshot") {
      this.ready = true;
      this.ping();
    }
    this.user.hear(frame);
  }

  private ping(): void {
    clearTimeout(this.next);
    this.ask(PING);
    this.next = setTimeout(() => this.ping(), PING_EVERY_MS);
  }
}
