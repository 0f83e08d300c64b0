import type { Locator, Page, Request } from "@playwright/test";
import type { Random } from "../../rules/game.ts";
import { seeded } from "../../rules/seeded.ts";
import type { Fault, Proxy as Network } from "./proxy.ts";
import { doubleTap, expect } from "./support.ts";

/** `CARELESS_SEED=7` plays with other mishaps and other taps. The server's dice are never seeded. */
export const SEED = Number(process.env.CARELESS_SEED ?? 1);

/** What the network does while a move is made, and what the player does once it is made. */
interface Mishap {
  fault?: Fault;
  reaction?: "reload" | "new tab" | "other tab";
}

const MISHAPS: Mishap[] = [
  { fault: "drop" },
  { fault: "hang" },
  { fault: "lose" },
  { fault: 429 },
  { fault: 502 },
  { fault: 503, reaction: "reload" },
  { fault: "lose", reaction: "reload" },
  { fault: "drop", reaction: "new tab" },
  { reaction: "reload" },
  { reaction: "other tab" },
];

/** An action with its seat, or a command. Fields that are left out may be anything. */
export type Meant = { type: string; seat?: string } & Record<string, unknown>;

const SENDS = /^\/api\/matches\/\w+\/(actions|commands)/;

function sentBy(request: Request): (Meant & { id: string }) | undefined {
  if (request.method() !== "POST" || !SENDS.test(new URL(request.url()).pathname)) return undefined;
  const { action, ...body } = request.postDataJSON();
  return { ...body, ...action };
}

/**
 * Someone who taps everything twice, reloads, opens a second tab and has a bad signal. Whatever their browser sends is
 * compared with what they meant, so a game's test only has to say what each move is and where to tap for it.
 */
export class CarelessPlayer {
  readonly random: Random;
  private readonly meant: Meant[] = [];
  /** By id, since a request that is sent again is still one request. */
  private readonly sent = new Map<string, Meant>();
  private readonly accepted = new Set<string>();
  /** Drawn without putting back, so that ten moves meet every mishap. */
  private bag: Mishap[] = [];
  private faced = 0;

  /** `page` is the tab in use, which changes: find things on `player.page` afresh for each move. */
  constructor(
    public page: Page,
    private readonly network: Network,
    seed = SEED,
  ) {
    this.random = seeded(seed);
    page.context().on("request", (request) => {
      const sent = sentBy(request);
      if (sent) this.sent.set(sent.id, sent);
    });
    page.context().on("response", (response) => {
      const sent = sentBy(response.request());
      if (sent && response.ok()) this.accepted.add(sent.id);
    });
    page.context().on("page", (tab) => this.listenToSockets(tab));
    this.listenToSockets(page);
  }

  get tabs(): Page[] {
    return this.page.context().pages();
  }

  /** Opens a path of the site through the proxy. */
  async open(path: string): Promise<void> {
    await this.page.goto(this.network.url + path);
  }

  /** Two touches, 80 to 380 ms and a few pixels apart. `between` waits for whatever should be under the second. */
  async tap(target: Locator, between?: () => Promise<unknown>): Promise<void> {
    const drift = { x: this.random(9) - 4, y: this.random(9) - 4 };
    await doubleTap(target, { gap: 80 + this.random(301), drift, between });
  }

  /** Makes a move by `taps` during the next mishap, and waits until the server has accepted all of it and no more. */
  async move(meant: Meant[], taps: (page: Page) => Promise<unknown>): Promise<void> {
    if (this.bag.length === 0) this.bag = [...MISHAPS];
    const [mishap = {}] = this.bag.splice(this.random(this.bag.length), 1);
    this.faced++;
    await this.moveDuring(mishap, meant, taps);
  }

  /** As `move`, with a mishap of the caller's choosing, or with `{}` for none. */
  async moveDuring({ fault, reaction }: Mishap, meant: Meant[], taps: (page: Page) => Promise<unknown>): Promise<void> {
    const { network } = this;
    const story = `${JSON.stringify(meant)} with ${fault ?? "no fault"} and ${reaction ?? "no reaction"}`;
    const before = this.sent.size;
    this.meant.push(...meant);
    // Pages still load, so that a reload in bad weather does not depend on what the browser happens to have kept.
    if (fault) network.set(({ path }) => (path.startsWith("/api/") ? fault : "pass"));
    await taps(this.page);
    const made = async () => this.sent.size > before || (await this.page.getByText("Waiting to be sent").count()) > 0;
    await expect.poll(made, { message: `nothing was sent or queued for ${story}`, intervals: [20] }).toBe(true);
    if (reaction) await this.react(reaction);
    if (fault) await this.regainSignal();
    await expect.poll(() => this.accepted.size, { message: `lost: ${story}`, intervals: [20] }).toBe(this.meant.length);
    this.expectNothingUnmeant();
  }

  /** The last check. `agrees` compares one tab with the server, and is run on each. */
  async finish(agrees: (page: Page) => Promise<unknown>): Promise<void> {
    expect(this.faced, "too few moves to meet every mishap").toBeGreaterThanOrEqual(MISHAPS.length);
    for (const tab of this.tabs) {
      await tab.bringToFront();
      await agrees(tab);
    }
    this.expectNothingUnmeant();
  }

  /** An action goes by socket when there is one, and the frame that answers it names it in `ack`. */
  private listenToSockets(tab: Page): void {
    const read = (payload: string | Buffer) => (String(payload).startsWith("{") ? JSON.parse(String(payload)) : {});
    tab.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => {
        const { type, id, seat, action } = read(payload);
        if (type === "action") this.sent.set(id, { seat, ...action });
      });
      socket.on("framereceived", ({ payload }) => {
        const { type, ack } = read(payload);
        if (ack && type !== "error") this.accepted.add(ack);
      });
    });
  }

  private expectNothingUnmeant(): void {
    expect([...this.sent.values()], "what was sent is not what was meant").toMatchObject(this.meant);
  }

  private async react(reaction: Mishap["reaction"]): Promise<void> {
    const { page } = this;
    const other = this.tabs.find((tab) => tab !== page);
    if (reaction === "reload") await page.reload();
    else if (reaction === "other tab" && other) this.page = other;
    else {
      await other?.close();
      this.page = await page.context().newPage();
      await this.page.goto(page.url());
    }
    await this.page.bringToFront();
  }

  /** As on a phone that changes network: the old connections die, and the pages are told that they are online. */
  private async regainSignal(): Promise<void> {
    this.network.set(({ socket }) => (socket ? "drop" : "pass"));
    this.network.set("pass");
    for (const tab of this.tabs) await tab.evaluate(() => dispatchEvent(new Event("online")));
  }
}
