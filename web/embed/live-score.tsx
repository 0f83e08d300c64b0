import { effect, untracked } from "@preact/signals";
import { type JSX, render } from "preact";
import { type News, NoMatch, Scoreboard } from "../../common/Scoreboard.tsx";
import { Refused } from "../../wire/failure.ts";
import type { ServerFrame } from "../../wire/frames.ts";
import { Mirror } from "../match/connection/mirror.ts";
import { send } from "../shell/api.ts";
import { siteName } from "../shell/brand.tsx";
import { Feed } from "../shell/feed.ts";
import { language } from "../shell/language.ts";
import type { Hello } from "../shell/socket.ts";
import { announce, watchVisibility } from "./frame.ts";

/**
 * Keeps the scoreboard that the Worker drew fresh. A change that comes by socket is drawn here and costs no request;
 * only while there is no socket is the fragment polled for.
 */
export class LiveScore extends Feed<ServerFrame> {
  private readonly mirror = new Mirror();
  /** What is on the page is Preact's, and not HTML from the Worker. */
  private drawnHere = false;

  constructor(
    private readonly main: HTMLElement,
    id: string,
  ) {
    super(`/api/matches/${id}`);
  }

  begin(): void {
    this.read();
    if (this.gone) return;
    // With no board at all, the server failed to draw one and is asked again at once.
    this.heard.value = this.board !== null;
    const seen = watchVisibility();
    effect(() => {
      const wanted = seen.value;
      untracked(() => (wanted ? this.start(this.board ? this.interval : undefined) : this.stop()));
    });
    this.ended.subscribe((ended) => ended && this.draw(<NoMatch site={siteName} language={language.peek()} />));
  }

  protected get held(): News | null {
    return this.news && { ...this.mirror.snapshot.peek(), ...this.news };
  }

  protected hello(): Hello {
    return { type: "hello", deltas: true };
  }

  protected hear(frame: ServerFrame): boolean {
    const follows = this.mirror.hear(frame);
    const snapshot = this.mirror.snapshot.peek();
    if (frame.type === "live") this.interval = frame.poll;
    else if (snapshot)
      this.draw(<Scoreboard snapshot={snapshot} language={language.peek()} origin={location.origin} />);
    return follows;
  }

  /** Not by htmx, whose own headers would add a preflight to each poll from a sandbox. */
  protected async poll(): Promise<void> {
    const response = await send(this.main.getAttribute("hx-get") as string, { expects: 404 });
    if (response.status === 404)
      throw new Refused({ status: 404, error: { code: "no-match", message: "There is no such match." } });
    const text = await response.text();
    // Most visitors have a socket, and never download htmx.
    const { default: htmx } = await import("htmx.org");
    if (this.hasSocket) return;
    if (this.drawnHere) render(null, this.main);
    this.drawnHere = false;
    await htmx.swap({ text, target: this.main, sourceElement: this.main, swap: "innerMorph" });
    this.read();
  }

  private get board(): HTMLElement | null {
    return this.main.querySelector(".scoreboard");
  }

  private get news(): News | null {
    return JSON.parse(this.board?.dataset.news ?? "null");
  }

  private get gone(): boolean {
    return this.board !== null && this.news === null;
  }

  private draw(board: JSX.Element): void {
    if (!this.drawnHere) this.main.replaceChildren();
    this.drawnHere = true;
    render(board, this.main);
    this.read();
  }

  /** Takes note of what is now on the page, whichever side drew it. */
  private read(): void {
    const { news } = this;
    this.interval = Number(this.board?.dataset.poll ?? this.interval);
    if (news) announce(news);
  }
}
