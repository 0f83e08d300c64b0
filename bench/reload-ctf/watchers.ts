import { type Browser, chromium } from "@playwright/test";
import { seeded } from "../../rules/seeded.ts";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { portAt } from "../../scripts/launch.ts";
import type { Created, Snapshot } from "../../wire/snapshot.ts";
import { sensibleMove } from "../client.ts";
import { Echo } from "../echo.ts";
import { Meter } from "../meter.ts";
import { figure, table, verdict } from "../report.ts";
import type { Tally } from "../tally.ts";

const WATCHERS = 100;
const BUDGET = 500;
const SEATS = ["red1", "blue1", "red2", "blue2"];
const FOR_THE_WORKER = /^\/(api|embed|fragments)\//;
/** Time for a page to make any request that it was going to. */
const AFTERTHOUGHT_MS = 1500;
const MOVE_EVERY_MS = 4000;
const PATIENCE_MS = 120_000;

/** A RELOAD match whose four seats this script plays. It counts its own requests, to take them off the meter's. */
class Players {
  requests = 0;
  snapshot = { version: 0, status: "lobby" } as Snapshot;
  private token = "";
  private readonly random = seeded(7);

  constructor(
    private readonly meter: Meter,
    readonly match: Created,
  ) {}

  static async create(meter: Meter): Promise<Players> {
    const players = new Players(meter, await meter.call("/api/matches", { body: { game: "reload-ctf" } }));
    await meter.tally();
    return players;
  }

  async start(): Promise<void> {
    ({ token: this.token } = await this.call<{ token: string }>("/seats", { seats: SEATS, name: "Mariana" }));
    await this.call("/start", {}, this.match.hostToken);
    this.snapshot = await this.call("");
  }

  async move(): Promise<void> {
    this.snapshot = await this.call("/actions", sensibleMove(this.snapshot, this.random));
  }

  private call<Answer>(path: string, body?: object, token = this.token): Promise<Answer> {
    this.requests++;
    return this.meter.call(`/api/matches/${this.match.id}${path}`, { token, body });
  }
}

/** `messages` leaves out the closing of a socket, which the meter counts with them. */
function row(name: string, { requests, snapshot }: Players, tally: Tally, messages: number | null): string[] {
  const parts = [tally.workerRequests - requests, tally.objectCalls - requests, messages ?? 0];
  const total = parts.reduce((sum, part) => sum + part);
  const counts = [snapshot.version, ...parts, total].map((count) => figure(count));
  return [name, ...counts, messages === null ? "" : verdict(total <= BUDGET)];
}

/** The real frame in Chromium and its echoes, from the lobby until the page is closed on the result. */
async function onSockets(meter: Meter, browser: Browser, ending: string): Promise<string[]> {
  const players = await Players.create(meter);
  const page = await browser.newPage({ reducedMotion: "reduce" });
  page.setDefaultTimeout(PATIENCE_MS);
  const echo = new Echo(page, WATCHERS - 1, (url) => FOR_THE_WORKER.test(new URL(url).pathname));
  const opened = page.waitForEvent("websocket");
  await page.goto(`${meter.url}/embed/${players.match.id}${ending}`, { waitUntil: "commit" });
  await opened;
  await page.locator(".scoreboard").waitFor();
  await page.waitForTimeout(AFTERTHOUGHT_MS);
  await echo.catchUp();
  await players.start();
  while (players.snapshot.status !== "finished") {
    await players.move();
    await echo.catchUp();
  }
  // The table is still playing out the last moves, and the result screen comes after them.
  if (!ending) await page.locator('[data-spot="skip"], .rl-finale').first().click();
  await page.locator(".rl-finale, .scoreboard-status[data-status=finished]").waitFor();
  await page.waitForTimeout(AFTERTHOUGHT_MS);
  await page.close();
  await echo.catchUp();
  return row(`\`/embed/ID${ending}\`, socket`, players, await meter.tally(), echo.messages);
}

/** Scoreboards that have no socket, each asking again when it was told to, on the meter's simulated clock. */
async function polling(meter: Meter): Promise<string[]> {
  const players = await Players.create(meter);
  await players.start();
  const began = Date.now();
  const due = Array.from({ length: WATCHERS }, (_, index) => ({ at: began + index * 100, path: "/score" }));
  for (let moveAt = began; due.length > 0; ) {
    const [next] = due.sort((one, other) => one.at - other.at);
    if (!next) break;
    const moving = players.snapshot.status !== "finished" && moveAt <= next.at;
    meter.now = moving ? moveAt : next.at;
    if (moving) {
      await players.move();
      moveAt += MOVE_EVERY_MS;
      continue;
    }
    const board = await (await meter.send(`/embed/${players.match.id}${next.path}`)).text();
    Object.assign(next, { at: next.at + Number(/data-poll="(\d+)"/.exec(board)?.[1]), path: "/score/fragment" });
    if (players.snapshot.status === "finished") due.shift();
  }
  const minutes = figure(((meter.now ?? began) - began) / 60_000);
  return row(`\`/embed/ID/score\`, polling for ${minutes} min`, players, await meter.tally(), null);
}

/** What 100 watchers cost during one whole match, without the players' own requests. */
export async function measureWatchers(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  const browser = await chromium.launch(chromiumOptions());
  try {
    return table([
      ["100 watchers of", "Versions", "Worker", "Object", "Messages", "Total", `At most ${BUDGET}`],
      await onSockets(meter, browser, ""),
      await onSockets(meter, browser, "/score"),
      await polling(meter),
    ]);
  } finally {
    await browser.close();
    await meter.stop();
  }
}
