import { effect } from "@preact/signals";
import htmx from "htmx.org";
import { render } from "preact-render-to-string";
import { type News, Scoreboard } from "../../common/Scoreboard.tsx";
import type { ServerFrame } from "../../wire/frames.ts";
import { Mirror } from "../match/connection/mirror.ts";
import { language } from "../shell/language.ts";
import { LiveSocket } from "../shell/socket.ts";
import { announce, watchVisibility } from "./frame.ts";

/** Until the server has named an interval. */
const RETRY_MS = 10_000;

/**
 * Keeps the scoreboard that the Worker drew fresh. A change that comes by socket is drawn here and costs no request;
 * only while there is no socket does htmx poll for the fragment.
 */
export class LiveScore {
  private readonly mirror = new Mirror();
  private readonly socket: LiveSocket<ServerFrame> | null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private interval = RETRY_MS;
  private running = false;

  constructor(
    private readonly main: HTMLElement,
    id: string,
  ) {
    const pollOnly = new URLSearchParams(location.search).get("transport") === "poll";
    this.socket = pollOnly
      ? null
      : new LiveSocket(`/api/matches/${id}/socket`, {
          hello: () => ({ type: "hello", deltas: true }),
          hear: (frame) => this.hear(frame),
          dropped: () => this.pollLater(),
        });
  }

  begin(): void {
    const { main } = this;
    // In a sandbox even our own server is another origin, where htmx's headers would add a preflight to each poll.
    htmx.config.mode = "cors";
    main.addEventListener("htmx:before:request", (event) => {
      (event as CustomEvent).detail.ctx.request.headers = {};
    });
    main.addEventListener("htmx:after:request", (event) => {
      const { status } = (event as CustomEvent).detail.ctx.response;
      if ((status !== 200 && status !== 404) || this.socket?.ready) event.preventDefault();
    });
    main.addEventListener("htmx:finally:request", () => {
      this.read();
      this.pollLater();
    });
    htmx.process(main);
    this.read();
    const seen = watchVisibility();
    effect(() => (seen.value && !this.over ? this.start() : this.stop()));
  }

  private get board(): HTMLElement | null {
    return this.main.querySelector(".scoreboard");
  }

  private get news(): News | null {
    return JSON.parse(this.board?.dataset.news ?? "null");
  }

  /** Finished or gone. With no board at all, the server failed to draw one and is asked again. */
  private get over(): boolean {
    return this.board !== null && (this.news?.status ?? "finished") === "finished";
  }

  private start(): void {
    this.running = true;
    if (this.socket) this.socket.wake();
    else this.pollLater();
  }

  private stop(): void {
    this.running = false;
    this.socket?.close();
    this.cancelPoll();
  }

  /** Takes note of what is now on the page, whichever side drew it. */
  private read(): void {
    const { news } = this;
    this.interval = Number(this.board?.dataset.poll ?? this.interval);
    if (news) announce(news);
    if (this.over) this.stop();
  }

  private pollLater(): void {
    if (!this.running || this.socket?.ready) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      htmx.trigger(this.main, "poll");
    }, this.interval);
  }

  private cancelPoll(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private hear(frame: ServerFrame): void {
    this.cancelPoll();
    if (frame.type === "live") this.interval = frame.poll;
    else if (frame.type === "error") this.socket?.drop();
    else if (frame.type === "snapshot") this.mirror.absorb(frame);
    else if (!this.mirror.advance(frame)) this.socket?.greet();
    const snapshot = this.mirror.snapshot.peek();
    if (snapshot && (frame.type === "snapshot" || frame.type === "delta")) {
      const text = render(<Scoreboard snapshot={snapshot} language={language.peek()} origin={location.origin} />);
      htmx.swap({ text, target: this.main, sourceElement: this.main, swap: "innerMorph" }).then(() => this.read());
    }
  }
}
