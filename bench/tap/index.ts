import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { type Launched, launchBandeira, portAt, scratchFolder } from "../../scripts/launch.ts";
import { Client } from "../client.ts";
import { TAP_KINDS } from "../games.ts";
import { Network, UNLIMITED } from "../load/network.ts";
import { figure, median, table, verdict } from "../report.ts";
import type { TapKind } from "./kind.ts";

const ROUND_TRIP_MS = 300;
const TARGET_MS = ROUND_TRIP_MS / 6;
const RUNS = Number(process.env.TAP_RUNS ?? 5);
const SLOWDOWN = 4;
/** A person looks before pressing, and the last move is answered meanwhile. */
const LOOKING_MS = 900;

/** Runs in the page: from the finger's lifting until the browser has drawn the first frame in which `shown` matches. */
const stopwatch = (shown: string): string => `{
  const isShown = () => document.querySelector(${JSON.stringify(shown)});
  if (isShown()) throw new Error("Already shown: " + ${JSON.stringify(shown)});
  globalThis.stopwatch = new Promise((resolve, reject) => {
    setTimeout(reject, 10000, new Error("Nothing matched " + ${JSON.stringify(shown)}));
    addEventListener("pointerup", ({ timeStamp }) => {
      const stop = () => resolve(performance.now() - timeStamp);
      const look = () => (isShown() ? scheduler.postTask(stop, { priority: "user-blocking" }) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    }, { capture: true, once: true });
  });
  null;
}`;

/** Plays a kind's taps once, in a new browser and a new match. */
async function timeTaps(
  browser: Browser,
  server: Launched,
  kind: TapKind,
  slowdown: number,
): Promise<[string, number][]> {
  const { path, taps } = await kind(new Client(server.url));
  const network = await Network.open(server.port, { ...UNLIMITED, roundTripMs: ROUND_TRIP_MS });
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.goto(network.url + path);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const times: [string, number][] = [];
  for (const [index, { press, timed }] of taps.entries()) {
    const target = page.locator(press).first();
    await target.waitFor();
    await page.waitForTimeout(index === 0 ? 3 * LOOKING_MS : LOOKING_MS);
    if (timed) await page.evaluate(stopwatch(timed.shown));
    await target.tap();
    if (timed) times.push([timed.name, await page.evaluate<number>("stopwatch")]);
  }
  await page.close();
  network.close();
  return times;
}

export async function measureTap(): Promise<string> {
  const server = await launchBandeira(portAt(0), scratchFolder());
  const browser = await chromium.launch(chromiumOptions());
  const rows = [
    ["Tap, and what is shown", "Median, ms", "Slowest", `At most ${TARGET_MS}`, `Median with CPU ÷ ${SLOWDOWN}`],
  ];
  for (const kind of TAP_KINDS) {
    const [plain, slowed]: [[string, number][], [string, number][]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      plain.push(...(await timeTaps(browser, server, kind, 1)));
      slowed.push(...(await timeTaps(browser, server, kind, SLOWDOWN)));
    }
    for (const name of new Set(plain.map(([name]) => name))) {
      const timesIn = (all: [string, number][]): number[] => all.filter(([one]) => one === name).map(([, ms]) => ms);
      const ms = median(timesIn(plain));
      rows.push([
        name,
        figure(ms),
        figure(Math.max(...timesIn(plain))),
        verdict(ms <= TARGET_MS),
        figure(median(timesIn(slowed))),
      ]);
    }
  }
  await browser.close();
  await server.kill();
  return table(rows);
}
